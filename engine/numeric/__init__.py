"""Compiled kernels and the containers that they share."""
