"""Asteroid Alley: glossy rockets, burning rocks and a riveted cockpit."""
