"""The words of backgammon: what each means, and how one is tapped for its meaning."""
