"""Distant play with no network: simulated devices on a link that misbehaves."""
