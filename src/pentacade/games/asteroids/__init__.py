"""Asteroid Alley: dodge bouncing asteroids for three minutes. Internal."""
