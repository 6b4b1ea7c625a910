"""The game file: a hash-chained log, and the cells of current state that it adds up to."""
