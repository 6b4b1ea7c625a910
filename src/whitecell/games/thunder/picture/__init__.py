"""Maps of the world, and of one part of it."""
