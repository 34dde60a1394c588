"""Tools that make the pictures, textures and fonts in assets/."""
