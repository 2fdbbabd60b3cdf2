"""The pictures and sounds of the starter game and the examples, as ordinary files."""
