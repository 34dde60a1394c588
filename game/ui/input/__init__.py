"""Controls, and how a finger, a mouse or the keyboard takes them."""
