"""Finding and choosing examples."""
