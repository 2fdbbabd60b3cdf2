"""Undo and redo."""

from collections import deque
from typing import Generic

from pentacade.shell.workshop.editor.tools import D

MAX_STEPS = 500


class History(Generic[D]):
    """The drafts before and after the present one."""

    def __init__(self, draft: D) -> None:
        self.draft = draft
        self.past: deque[D] = deque(maxlen=MAX_STEPS)
        self.future: list[D] = []

    def record(self, draft: D) -> None:
        """Make a draft the present one. An edit that changed nothing is no step."""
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
