"""The desktop host, side by side with Arcade."""
