"""Polish in the window."""
