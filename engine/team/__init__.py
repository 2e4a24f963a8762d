"""Send/Receive: a team's devices exchange their facts through a git repository."""
