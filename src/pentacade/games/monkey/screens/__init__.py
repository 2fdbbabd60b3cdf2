"""Title, instructions, play and game over."""
