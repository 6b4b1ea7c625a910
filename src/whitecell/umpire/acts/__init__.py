"""Everything that can be done to a saved game. Each act is logged as one entry, and `verify` can do it again."""
