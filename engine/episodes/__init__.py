"""Drafts that were shown, what translators made of them, and what that took."""
