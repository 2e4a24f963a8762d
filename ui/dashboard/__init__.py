"""The Dashboard workspace: whether Tertius is learning, and how far the translation is."""
