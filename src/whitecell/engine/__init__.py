"""What games are written with: dice, odds, working and the game interface."""
