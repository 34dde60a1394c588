"""Theme, layout, widgets, motion, sprites and sound."""
