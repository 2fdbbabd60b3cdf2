"""A replay from a file or a top ten. It is played again in full before it is believed."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from pentacade.shell.arcade.name_entry import NameEntry
from pentacade.shell.game.context import GameContext
from pentacade.shell.game.playthrough import Playthrough
from pentacade.shell.play.catch_up import CatchUpDialog
from pentacade.shell.play.run_dialog import export_button
from pentacade.shell.store.replays import id_of, replays_named_in
from pentacade.shell.store.scores import FRIENDS_RUNS, Entry
from pentacade.shell.texts import _, calendar_date, clock_time
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.widgets import Button, Widget
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay
from pentacade.sim.run import Run


class ReplayDialog(CatchUpDialog):
    """Checks a replay, and then offers to watch, race, list or name it."""

    name = "received"
    low_shape = 900, 2

    def __init__(self, context: GameContext, replay: Replay, name: str) -> None:
        """Raises InputError if the replay is plainly not of a level that we have."""
        super().__init__(context)
        self._replay = replay
        self._name = name
        self._game = context.game
        if self._game.can_replay(replay):
            self.playthrough = Playthrough(self._game, replay)
        if any(leg.ticks != leg.result["ticks"] for leg in replay.legs):
            raise InputError(_("Its inputs do not give the result that it claims."))
        self._id, self._ticks = id_of(replay), replay.ticks

    def heading(self) -> str:
        return _(self._game.title)

    def message(self) -> str:
        if self.is_catching_up:
            return _("Checking {file}").format(file=self._name)
        score = self._game.score_text(int(self._replay.result["score"]))
        time = clock_time(self._ticks)
        name = (line.name or _("Anonymous")) if (line := self._line) else self._name
        words = _("{name}: {score} in {time}").format(name=name, score=score, time=time)
        with suppress(ValueError):  # a stored date may be missing or damaged
            words += f" · {calendar_date(date.fromisoformat(line.date))}" if line else ""
        if self.playthrough is None:
            return words + "\n" + _("It was made under other rules, so only its ghost is left.")
        return words

    def rows(self) -> list[Widget]:
        context, replay, checked = self.context, self._replay, self.playthrough
        if self.is_catching_up:
            return [self.cancel_button()]
        race = partial(context.race, replay, self._whose)
        rows: list[Widget] = [Button(_("Race it"), race, "icon/restart")]
        if checked:
            watch = partial(context.watch, replay, self._whose, [self])
            rows.insert(0, Button(_("Watch"), watch, "icon/play"))
        if checked and context.could_list(checked.run, replay):
            add = partial(self._add_score, checked.run)
            rows.append(Button(_("Add to the top ten"), add, "icon/podium"))
        if line := self._line:
            label = _("Change name") if line.name else _("Add a name")
            rows.append(Button(label, partial(self._ask_name, line), "icon/keyboard"))
        return [*rows, export_button(context, replay)]

    def on_caught_up(self, playthrough: Playthrough) -> None:
        context = self.context
        if playthrough.false_claims():
            context.screens.pop()
            refuse(context, self._name, _("Its inputs do not give the result that it claims."))
        elif self._id in replays_named_in(context.save):  # its line may have come without it
            context.replays.supply(self._replay)

    @property
    def _line(self) -> Entry | None:
        entries = self.context.scores(self._replay.setup.mode).entries()
        return next((entry for entry in entries if entry.replay == self._id), None)

    @property
    def _whose(self) -> str:
        """Whose run it is, as far as can be told. Empty for the player's own."""
        if not (line := self._line):
            return _("Friend")
        is_own = line.name == self.context.settings.player_name and not self._is_a_friends
        return "" if is_own else line.name or _("Anonymous")

    @property
    def _is_a_friends(self) -> bool:
        return self._id in self.context.save.get(FRIENDS_RUNS, [])

    def _add_score(self, run: Run[Any]) -> None:
        if line := self.context.finish(run, is_own=False).line:
            self.context.save.add(FRIENDS_RUNS, self._id)
            self._ask_name(line)

    def _ask_name(self, line: Entry) -> None:
        context, scores = self.context, self.context.scores(self._replay.setup.mode)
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
