"""The room editor, in the shell's frame.

`draft`, `strokes`, `problems` and `document` are its model, and know no screen or file.
"""
