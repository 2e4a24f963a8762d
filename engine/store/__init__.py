"""The project file: facts in SQLite that are only ever added to, and backups of them."""
