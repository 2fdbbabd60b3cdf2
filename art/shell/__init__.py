"""The art that every game shares: widgets, icons, particles and the launcher."""
