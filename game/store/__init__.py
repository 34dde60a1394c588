"""Saves, history and backups. docs/storage.md describes the formats, which must open for ever.

library.py is the way in, and matches.py decides what a save writes.
"""
