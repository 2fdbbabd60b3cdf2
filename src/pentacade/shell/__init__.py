"""What every game gets: screens, drawing, sound, controls and saves. Internal."""
