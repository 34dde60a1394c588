"""How the ground, the coins and the umpire are drawn."""
