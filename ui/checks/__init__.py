"""Checks in the window: under the verse being typed, and in Review."""
