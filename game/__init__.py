"""Dice Pavilion. `game.api` is the public interface; every other module is internal."""

__version__ = "1.0.0"
