"""A replay from a file or a top ten. It is played again in full before it is believed."""

from itertools import islice
from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.game import find_game
from pentacade.shell.runs.dialogs import export_button
from pentacade.shell.runs.replay_store import id_of
from pentacade.shell.screens.name_entry import NameEntry
from pentacade.shell.store.scores import Scores
from pentacade.shell.texts import _, clock_time, number
from pentacade.shell.ui.dialog import Dialog
from pentacade.shell.ui.widgets import Button, Widget, draw_bar
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay
from pentacade.sim.script import expand

if TYPE_CHECKING:
    from pentacade.shell.app import App

_TICKS_CHECKED_PER_FRAME = 400


class ReplayDialog(Dialog):
    name = "received"
    width = 700

    def __init__(self, app: "App", replay: Replay, name: str) -> None:
        """Raises InputError if the replay is plainly not of a game and a level that we have."""
        super().__init__(app)
        self._replay = replay
        self._name = name
        self._game = find_game(app.games, replay.setup.game)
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
        app, replay = self.app, self._replay
        if self._checking:
            return [Button(_("Cancel"), self.back, sound="ui/back")]
        rows: list[Widget] = [Button(_("Race it"), lambda: app.race(replay), "icon/restart")]
        if self._run:
            rows.insert(0, Button(_("Watch"), lambda: app.watch(replay), "icon/play"))
        if self._may_count:
            rows.append(Button(_("Add to the top ten"), self._add_score, "icon/trophy"))
        return [*rows, export_button(app, replay)]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if not (self._run and self._checking):
            return
        self._run.play(islice(self._inputs, _TICKS_CHECKED_PER_FRAME))
        if self._run.over or self._run.ticks == self._ticks:
            self._checking, self.focus = False, 0
            if self._replay.false_claims(self._run.summary()):
                self.app.screens.pop()
                refuse(self.app, self._name, _("Its inputs do not give the result that it claims."))

    def draw_back(self, canvas: Canvas) -> None:
        super().draw_back(canvas)
        if self._run and self._checking:
            bar = Rect(self.body.left, self.body.top, self.body.width, 22)
            draw_bar(canvas, bar, self._run.ticks / max(self._ticks, 1), self.app.theme.accent)

    @property
    def _scores(self) -> Scores:
        return Scores(self.app.save_of(self._game.id), self._replay.setup.mode)

    @property
    def _may_count(self) -> bool:
        """Not if it was handed a score by an earlier run: that part cannot be checked."""
        run, scores = self._run, self._scores
        if not (run and run.over and self._game.top_ten) or run.setup.carried:
            return False
        listed = any(entry.replay == id_of(self._replay) for entry in scores.entries())
        return not listed and scores.place_for(run.world.score) is not None

    def _add_score(self) -> None:
        assert self._run
        app, entry = self.app, self._game.entry_of(self._run, self.app.utc_date)
        with app.replays.keeping(app.save_of(self._game.id), self._replay):
            self._scores.add(entry)
        app.screens.push(NameEntry(app, self._scores, entry, lambda _entry: None, ours=False))


def refuse(app: "App", name: str, reason: str) -> None:
    app.notices.warn(_("{file} was refused. {reason}").format(file=name, reason=reason))


def open_replay(app: "App", replay: Replay | None, name: str) -> None:
    if replay is None:
        app.notices.warn(_("That run’s replay is not on this device."))
        return
    try:
        app.screens.push(ReplayDialog(app, replay, name))
    except InputError as error:
        refuse(app, name, str(error))
