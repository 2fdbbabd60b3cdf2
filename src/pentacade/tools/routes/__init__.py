"""A route search for platformers. It proves that a person can win a level, slips and all.

A game describes its level as a `problem`. `moves` lists what a person might press, and `validator`
keeps the moves that forgive bad timing. `graph` links the level's resting places by those moves,
`heuristic` reads distances from the graph, and `search` follows them through the real world.
"""
