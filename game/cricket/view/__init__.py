"""The picture of a match: the ground, the scoreboard, and what moves on them."""
