"""The one line of advice over a room: how to play, the hint, a remark, or how to start again."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.imhotep.dialogs import REMARKS, Topic
from pentacade.games.imhotep.names import targets
from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.rules.portals import open_portal
from pentacade.games.imhotep.screens.remarks import REMARK_S, Remarks
from pentacade.games.imhotep.view import hud
from pentacade.shell.campaign.medals import Medal
from pentacade.shell.controls.devices import Device
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _

if TYPE_CHECKING:
    from pentacade.games.imhotep.screens.play import ImhotepPlay

_HINT_S = 10
_TAKE_BACK_S, _REWIND_S = 6, 10
_THINKING_S = 0.6
_FADES_PER_SECOND = 3
_SPENT_S, _BAFFLED_S = 8, 30
"""How long after the last placing a restart is suggested: with no stock left, and with some."""


class _Note(NamedTuple):
    text: str
    margin_s: float
    """From the nearer end of its time on screen."""
    is_spoken: bool = False


class Advice:
    """Chooses and draws the line of advice that is due."""

    def __init__(self, play: "ImhotepPlay") -> None:
        self._play = play
        self._is_newcomer = play.room == play.progress.entries[0] and not play.progress.won_count
        self._is_won_before = bool(play.bests_before and play.bests_before.escaped)
        world = play.run.world
        is_quiet = self._is_newcomer or world.against_the_clock or not play.room
        self._remarks = None if is_quiet else Remarks(play.progress, play.view.level)
        self._placed = 0
        self._teaches_rewind = bool(play.rewinding and play.room)
        """After the first block of each room, until the player has tried it."""
        self._shown_s = self._since_placing_s = self._since_first_s = self._hinted_s = 0.0

    def update(self, elapsed_s: float) -> None:
        """Let time pass. Under a lesson or a menu none does, so that nothing is said unseen."""
        placed = self._play.run.world.stock.placed
        self._shown_s += elapsed_s
        self._hinted_s += elapsed_s * bool(self._play.hint)
        self._since_first_s += elapsed_s * (placed > 0)
        self._since_placing_s = self._since_placing_s + elapsed_s if placed == self._placed else 0
        self._placed = placed
        if self._remarks and not self._play.view.surveying and not self._prompt():
            self._remarks.update(self._play.view.seen, elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        view = self._play.view
        if not view.surveying and (note := self._prompt() or self._remark()):
            alpha = note.margin_s * _FADES_PER_SECOND
            place = view.title_age_s, hud.free_width_px(*view.hud_ends(canvas.stage))
            hud.draw_note(canvas, note.text, alpha, view.alpha_over, *place, spoken=note.is_spoken)

    def draw_choice(self, canvas: Canvas, age_s: float) -> None:
        """Draws the ways on from a lost room."""
        play, lines = self._play, [_how_to_start_again(self._play.context)]
        if play.rewinding:
            lines.insert(0, _how_to_rewind(play.context))
        hud.draw_choice(canvas, _("Ouch."), "\n".join(lines), age_s * _FADES_PER_SECOND * 2)

    def _has_never_rewound(self) -> bool:
        return not self._play.progress.was_told(Topic.REWINDING)

    def _prompt(self) -> _Note | None:
        play, context, shown_s = self._play, self._play.context, self._shown_s
        patience_s = _BAFFLED_S if any(play.run.world.stock.counts.values()) else _SPENT_S
        stuck_s = self._since_placing_s - patience_s
        if play.run.world.stock.selected is Kind.PORTAL and open_portal(play.run.world):
            return _Note(_("Now place the way out, up to seven cells away."), self._since_placing_s)
        if play.is_stilled:
            return _Note(_("Time stands still until you move."), 1)
        if not self._is_won_before and 0 < self._hinted_s < _HINT_S:
            return _Note(play.hint, min(self._hinted_s, _HINT_S - self._hinted_s))
        if play.is_on_its_marks:
            return _Note(_how_to_race(play.view.medals), shown_s - _THINKING_S)
        if self._placed and 0 < stuck_s < _HINT_S:
            return _Note(_how_to_get_unstuck(play), min(stuck_s, _HINT_S - stuck_s))
        if self._is_newcomer and not self._placed:
            return _Note(_how_to_place(context), shown_s)
        if self._is_newcomer and self._since_first_s < _TAKE_BACK_S:
            return _Note(_how_to_take_back(context), _TAKE_BACK_S - self._since_first_s)
        teaching_s = self._since_first_s - (_TAKE_BACK_S if self._is_newcomer else 0)
        if self._teaches_rewind and 0 < teaching_s < _REWIND_S and self._has_never_rewound():
            return _Note(_how_to_rewind(context), min(teaching_s, _REWIND_S - teaching_s))
        return None

    def _remark(self) -> _Note | None:
        remarks = self._remarks
        if not (remarks and remarks.topic and remarks.age_s < REMARK_S):
            return None
        margin_s = min(remarks.age_s, REMARK_S - remarks.age_s)
        if remarks.topic in REMARKS:
            return _Note(_(REMARKS[remarks.topic]), margin_s, is_spoken=True)
        explain = _how_to_choose if remarks.topic is Topic.CHOOSING else _how_to_survey
        return _Note(explain(self._play.context), margin_s)


def _key(context: GameContext, *controls: str) -> str:
    bindings, on_pad = context.bindings, context.devices.last is Device.PAD
    is_known = context.devices.knows_layout
    codes = (code for name in controls for code in bindings.prompted(name, on_pad, is_known))
    return " ".join(map(context.devices.label, codes))


def _how_to_place(context: GameContext) -> str:
    if context.devices.last is Device.TOUCH:
        return _("Touch the room to aim, and let go to place a block.")
    keys = {name: _key(context, name) for name in ("left", "right", "jump", "place")}
    if context.devices.last is Device.PAD:
        return _("{jump} jumps. The right stick aims, and {place} places a block.").format(**keys)
    moves = _("{left} and {right} walk, {jump} jumps, a click places a block.").format(**keys)
    aim = _key(context, "aim-up", "aim-left", "aim-down", "aim-right")
    return moves + "\n" + _("No mouse? {aim} aim, and {place} places.").format(aim=aim, **keys)


def _how_to_take_back(context: GameContext) -> str:
    if context.devices.last is Device.TOUCH:
        return _("Wrong place? The curved arrow takes it back, if you are quick.")
    key = _key(context, "action")
    if context.devices.last is not Device.PAD:
        key = _("A right click or {key}").format(key=key)
    return _("Wrong place? {key} takes it back, if you are quick.").format(key=key)


def _how_to_race(medals: Mapping[Medal, int]) -> str:
    return "\n".join(filter(None, (_("The clock starts with your first move."), targets(medals))))


def _how_to_choose(context: GameContext) -> str:
    if context.devices.last is Device.TOUCH:
        return _("Tap a block in the bar to choose it.")
    if context.devices.last is Device.PAD:
        keys = {name: _key(context, name) for name in ("previous", "next")}
        return _("{previous} and {next} choose a block.").format(**keys)
    return _("Choose a block with its key, the wheel, or a click on the bar.")


def _how_to_survey(context: GameContext) -> str:
    if context.devices.last is Device.TOUCH:
        return _("Hold the map button to see the whole room.")
    return _("Hold {key} to see the whole room.").format(key=_key(context, "survey"))


def _how_to_rewind(context: GameContext) -> str:
    if context.devices.last is Device.TOUCH:
        return _("Hold the hourglass to rewind, or tap it to undo a block.")
    return _("Hold {key} to rewind, or tap it to undo a block.").format(key=_key(context, "rewind"))


def _how_to_start_again(context: GameContext) -> str:
    if context.devices.last is Device.TOUCH:
        return _("Touch the room to start again.")
    return _("Press {key} to start again.").format(key=_key(context, "restart"))


def _how_to_get_unstuck(play: "ImhotepPlay") -> str:
    restart = _how_to_restart(play.context)
    return f"{restart}\n{_how_to_rewind(play.context)}" if play.rewinding else restart


def _how_to_restart(context: GameContext) -> str:
    if context.devices.last is Device.TOUCH:
        return _("Stuck? Restart from the menu.")
    return _("Stuck? Hold {key} to restart.").format(key=_key(context, "restart"))
