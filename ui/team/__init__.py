"""Send/Receive, joining a team, and choosing between two versions of a verse."""
