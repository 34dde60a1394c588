"""Judging decisions and saying why: hints, reasons, the review of a match, and practice. No screen."""
