"""Painting: the canvas, text, sprites and motion."""
