"""Tokens, normal forms and differences, for any script."""
