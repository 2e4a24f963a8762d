"""The pane beside the chapter: the draft, its examples and known renderings."""
