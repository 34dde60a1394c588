"""Saves, history and backups. docs/storage.md describes the formats, which must open for ever."""
