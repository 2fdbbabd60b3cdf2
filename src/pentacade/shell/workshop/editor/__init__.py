"""The frame of a level editor, which a game fills with its own tiles, things and pictures.

A game gives it a `Draft`, a `MapDocument` that turns drafts into Tiled's JSON, a `Toolbox`, and a
subclass of `Editor` that draws. Undo, selection, devices, saving, testing and sharing are here.
"""
