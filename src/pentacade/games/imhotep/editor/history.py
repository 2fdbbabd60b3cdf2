"""Undo and redo."""

from collections import deque

from pentacade.games.imhotep.editor.draft import Draft

MAX_STEPS = 500


class History:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.past: deque[Draft] = deque(maxlen=MAX_STEPS)
        self.future: list[Draft] = []

    def record(self, draft: Draft) -> None:
        """An edit that changed nothing is no step."""
        if draft != self.draft:
            self.past.append(self.draft)
            self.future.clear()
            self.draft = draft

    def undo(self) -> None:
        if self.past:
            self.future.append(self.draft)
            self.draft = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.draft)
            self.draft = self.future.pop()
