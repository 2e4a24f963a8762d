"""Dialogs. None of them blocks: each answers through a signal or a callback."""
