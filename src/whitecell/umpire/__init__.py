"""Asking a question, and running a saved game. Every front calls this, and nothing here knows any one game."""
