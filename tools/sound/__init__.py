"""The tool that makes the sounds in assets/sounds/: `python -m tools.sound`."""
