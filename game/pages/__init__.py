"""Pages that belong to neither game."""
