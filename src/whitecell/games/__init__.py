"""One package for each game. They register through the `whitecell.games` entry point."""
