"""Rules of the form “not this, but that”: their confidence, matching and exceptions."""
