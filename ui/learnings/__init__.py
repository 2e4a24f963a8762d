"""Learnings in the window: warnings while typing, flags, and editing and reviewing them."""
