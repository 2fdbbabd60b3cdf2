"""A replay from a file or a top ten. It is played again in full before it is believed."""

from functools import partial
from itertools import islice
from typing import Any

from pentacade.shell.arcade.name_entry import NameEntry
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.menus import GameDialog
from pentacade.shell.play.run_dialog import export_button
from pentacade.shell.texts import _, clock_time, number
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.widgets import Button, Widget, draw_bar
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run
from pentacade.sim.script import expand

_TICKS_CHECKED_PER_FRAME = 400


class ReplayDialog(GameDialog):
    """Checks a replay a little on each frame, and then offers to watch, race or list it."""

    name = "received"
    width = 700

    def __init__(self, context: GameContext, replay: Replay, name: str) -> None:
        """Raises InputError if the replay is plainly not of a level that we have."""
        super().__init__(context)
        self._replay = replay
        self._name = name
        self._game = context.game
        self._ticks = sum(span.ticks for span in replay.spans)
        self._inputs = expand(replay.spans)
        self._run = self._game.start(replay.setup) if self._game.can_replay(replay) else None
        self._checking = self._run is not None
        if self._ticks != replay.result["ticks"]:
            raise InputError(_("Its inputs do not give the result that it claims."))

    def heading(self) -> str:
        return _(self._game.title)

    def message(self) -> str:
        if self._checking:
            return _("Checking {file}").format(file=self._name)
        result, score = self._replay.result, number(int(self._replay.result["score"]))
        words = _("{name}: {score} in {time}")
        words = words.format(name=self._name, score=score, time=clock_time(int(result["ticks"])))
        if self._run is None:
            return words + "\n" + _("It was made under other rules, so only its ghost is left.")
        return words

    def body_height(self) -> float:
        return 50 if self._checking else 0

    def rows(self) -> list[Widget]:
        context, replay = self.context, self._replay
        if self._checking:
            return [Button(_("Cancel"), self.back, sound="ui/back")]
        rows: list[Widget] = [Button(_("Race it"), lambda: context.race(replay), "icon/restart")]
        if self._run:
            rows.insert(0, Button(_("Watch"), lambda: context.watch(replay), "icon/play"))
        if self._run and context.could_list(self._run, replay):
            add = partial(self._add_score, self._run)
            rows.append(Button(_("Add to the top ten"), add, "icon/trophy"))
        return [*rows, export_button(context, replay)]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if not (self._run and self._checking):
            return
        self._run.play(islice(self._inputs, _TICKS_CHECKED_PER_FRAME))
        if self._run.over or self._run.ticks == self._ticks:
            self._checking, self.focus = False, 0
            if self._replay.false_claims(self._run.summary()):
                self.context.screens.pop()
                refuse(
                    self.context, self._name, _("Its inputs do not give the result that it claims.")
                )

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        if self._run and self._checking:
            bar = Rect(self.body.left, self.body.top, self.body.width, 22)
            draw_bar(canvas, bar, self._run.ticks / max(self._ticks, 1), self.context.theme.accent)

    def _add_score(self, run: Run[Any]) -> None:
        context = self.context
        if line := context.finish(run, is_own=False).line:
            scores = context.scores(run.setup.mode)
            context.screens.push(NameEntry(context, scores, line, lambda _entry: None, ours=False))


def refuse(context: Context, name: str, reason: str) -> None:
    context.notices.warn(_("{file} was refused. {reason}").format(file=name, reason=reason))


def open_replay(context: GameContext, replay: Replay | None, name: str) -> None:
    if replay is None:
        context.notices.warn(_("That run’s replay is not on this device."))
        return
    try:
        context.screens.push(ReplayDialog(context, replay, name))
    except InputError as error:
        refuse(context, name, str(error))
