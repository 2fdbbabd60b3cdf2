"""What both platformers share: a tile grid, a hero who runs, jumps and climbs, and a route search.

`grid`, `body`, `tuning` and `hero` play the game. `moves`, `course`, `graph`, `guide` and `search`
prove that a level can be won by a person, not only by a program with perfect timing.
"""
