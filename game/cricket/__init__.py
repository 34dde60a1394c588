"""Dice cricket."""
