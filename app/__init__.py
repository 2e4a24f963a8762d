"""Entry points: the `tertius` command, and starting the window."""

VERSION = "0.1.0"
