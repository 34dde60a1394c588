"""The scorebook: cards, figures, graphs and the replay."""
