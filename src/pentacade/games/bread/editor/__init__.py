"""The level editor, in the shell's frame.

`sheets`, `draft`, `strokes`, `problems` and `document` are its model, and know no screen or file.
"""
