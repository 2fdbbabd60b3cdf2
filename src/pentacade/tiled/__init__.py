"""Reads Tiled maps into plain data, through a `read(path)` callback. Internal."""
