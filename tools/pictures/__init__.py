"""Pictures of the real game: a contact sheet of every screen, and those for the README and the store."""
