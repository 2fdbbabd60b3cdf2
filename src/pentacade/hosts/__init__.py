"""Hosts own the loop and the devices, and hold no game logic. Internal."""
