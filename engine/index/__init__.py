"""Vectors that say how alike source verses are, and the search among them."""
