"""Backgammon's pages beside the table: hints, the tutor, review, practice, the editor and files."""
