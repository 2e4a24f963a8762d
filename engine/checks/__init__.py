"""Finds what is wrong, or may be, in the translation."""
