"""What a finished run earned."""

from typing import NamedTuple

from pentacade.shell.store.scores import Entry


class Earnings(NamedTuple):
    """The verdict of `GameContext.finish`. A game's own progress follows it, and judges nothing."""

    passes_level: bool = False
    """The run opens the way on."""
    sets_records: bool = False
    """The run may set best times and win medals."""
    line: Entry | None = None
    """The run's line in the top ten, if it has one."""
