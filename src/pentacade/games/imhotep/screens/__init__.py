"""Title, story, level select, play, and the dialogs over it."""
