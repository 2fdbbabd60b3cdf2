"""A run on screen: its clock, its view, its ghost, the pause menu and the replay viewer."""
