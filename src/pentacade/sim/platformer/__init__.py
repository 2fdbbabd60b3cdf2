"""What both platformers share: a tile grid, and a hero who runs, jumps and climbs."""
