"""The room editor.

`draft`, `strokes`, `problems`, `history` and `document` are its model, and know no screen or file.
"""
