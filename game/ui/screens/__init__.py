"""Screens, pages and dialogs, and the window that stacks them."""
