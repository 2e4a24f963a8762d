"""The local drafter: whole drafts and completions from one next-word model."""
