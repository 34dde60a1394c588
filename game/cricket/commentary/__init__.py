"""The commentator, and a game told throw by throw."""
