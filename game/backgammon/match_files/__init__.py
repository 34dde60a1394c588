"""Importing and exporting other programs' match files."""
