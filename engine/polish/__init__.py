"""Polish: finds machine wording in a verse, mends it, and rates the result."""
