"""The Patterns workspace: what Tertius has learned, and the team's say in it."""
