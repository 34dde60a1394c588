"""The menu: a card for each game, the notices beside them, and the ways to everything else."""
