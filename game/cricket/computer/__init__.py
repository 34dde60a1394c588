"""The computer's picks, hints, and the chances of winning."""
