"""The level's title, hint, world and size, and the settings of one thing."""

from functools import partial

from pentacade.games.bread import names
from pentacade.games.bread.editor.draft import LevelDraft
from pentacade.games.bread.editor.things import members_of, with_setting
from pentacade.games.bread.level import WORLDS
from pentacade.shell.game.schema import Member, OneOf
from pentacade.shell.texts import N_, _
from pentacade.shell.ui.widgets import Choice, Widget
from pentacade.shell.workshop.editor.dialogs import (
    Counter,
    OverTheEditor,
    PropertiesDialog,
    WideChoice,
)
from pentacade.shell.workshop.editor.screen import Editor
from pentacade.tiled.model import Value

LABELS = {
    "color": N_("Colour"),
    "direction": N_("Direction"),
    "range": N_("Range in cells"),
    "speed": N_("Speed in tenths"),
    "seconds": N_("Seconds"),
    "red": N_("Red"),
    "yellow": N_("Yellow"),
    "blue": N_("Blue"),
    "green": N_("Green"),
    "left": N_("Left"),
    "right": N_("Right"),
    "up": N_("Up"),
    "down": N_("Down"),
}
_COUNTS = {"range": (1, 100), "speed": (10, 100), "seconds": (1, 60)}
"""For each number: how many steps make one, and the most steps."""


class LevelDialog(PropertiesDialog[LevelDraft]):
    """Sets the level's title, hint, world and size."""

    name = "level"

    def heading(self) -> str:
        return _("Level")

    def own_rows(self) -> list[Widget]:
        worlds, history = [_(names.WORLDS[each]) for each in WORLDS], self.history

        def choose(number: int) -> None:
            history.record(history.draft.in_world(WORLDS[number]))

        return [WideChoice(_("World"), worlds, WORLDS.index(history.draft.world), choose)]


class ThingDialog(OverTheEditor[LevelDraft]):
    """Sets the properties that the game's schema lists for one thing."""

    name = "adjust"
    width = 760

    def __init__(self, editor: Editor[LevelDraft], place: int) -> None:
        super().__init__(editor)
        self._place = place

    def heading(self) -> str:
        return _("Adjust")

    def rows(self) -> list[Widget]:
        thing = self.history.draft.things[self._place]
        members = members_of(thing.role, thing.kind)
        return [self._row(name, value, members[name]) for name, value in thing.settings]

    def _row(self, name: str, value: Value, member: Member) -> Widget:
        label, change = _(LABELS[name]), partial(self._set, name)
        if isinstance(member, OneOf):
            values = [str(each) for each in member.values]
            options = [_(LABELS[each]) for each in values]
            return Choice(label, options, values.index(str(value)), lambda at: change(values[at]))
        (per_unit, most), kind = _COUNTS[name], type(member)
        steps = max(round(float(value) * per_unit), 1)
        return Counter(label, steps, (1, most), lambda count: change(kind(count / per_unit)))

    def _set(self, name: str, value: Value) -> bool:
        draft = self.history.draft
        thing = with_setting(draft.things[self._place], name, value)
        self.history.record(draft.with_thing(self._place, thing))
        return True
