"""Comparing options and plans."""
