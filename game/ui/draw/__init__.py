"""Painting: the canvas, the theme, layout, text, sprites and motion."""
