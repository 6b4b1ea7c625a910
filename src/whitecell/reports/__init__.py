"""Answers, reports and logs, written out for reading."""
