"""The best way to split power units."""
