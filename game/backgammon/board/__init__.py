"""The board that every backgammon screen shows, and a person's hand on it."""
