"""The cube quiz."""
