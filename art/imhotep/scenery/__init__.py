"""The stamps that the game builds each room's walls from, and the palettes that colour them."""
