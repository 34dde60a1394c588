"""Who plays: the household's people with their faces, and the regulars."""
