"""Proofs, which are scripts that win a room: searching for them, and keeping them.

`solver` turns a room's `plans` into key presses that `validator` finds fair. `flood` and
`blockless` make sure that the room needs its blocks. `stored` and `my_levels` keep the proofs.
"""
