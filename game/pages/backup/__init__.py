"""Backing up, restoring and making room."""
