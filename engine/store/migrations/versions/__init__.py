"""One module a schema version. A released one never changes."""
