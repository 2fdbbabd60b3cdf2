"""The room editor.

`draft`, `strokes`, `faults`, `history` and `document` are its model, and know no screen or file.
"""
