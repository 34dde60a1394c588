"""Backgammon at the table."""
