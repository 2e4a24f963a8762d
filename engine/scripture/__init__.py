"""Books, references and versification."""
