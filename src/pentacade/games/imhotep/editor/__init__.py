"""The room editor.

`draft`, `strokes`, `problems` and `document` are its model, and know no screen or file.
"""
