"""Whether Tertius is learning: figures from episodes, replays, and reports of both."""
