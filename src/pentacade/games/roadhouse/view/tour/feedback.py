"""The sounds, particles and words for what happens only on tour."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.rules.events import Defeat, EventKind
from pentacade.games.roadhouse.rules.strikes import Hazard
from pentacade.games.roadhouse.view import bursts, look
from pentacade.games.roadhouse.view.feedback import BrawlFeedback
from pentacade.games.roadhouse.view.tour import words
from pentacade.shell.texts import N_, _
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.roadhouse.view.tour.bar import BarView

_SOUNDS: dict[str, str] = {
    EventKind.BANKED: "clack",
    EventKind.IGNITED: "flare",
    EventKind.DUNKED: "splash",
    EventKind.HEALED: "tip",
    EventKind.DOCKED: "hurt",
    EventKind.TRIPPED: "break-metal",
    EventKind.DANCED: "step",
    EventKind.CONVEYED: "scrape",
    EventKind.LISTED: "bell",
    EventKind.HEAVED: "splash",
    EventKind.GLANCED: "bump",
    EventKind.BATTED: "clack",
    EventKind.TOPPLED: "floored",
    EventKind.RILED: "roar",
}
_HAZARDS = {
    Hazard.BULL: ("snort", "crash", bursts.DUST),
    Hazard.LIGHTS: ("wind-up", "break-amp", bursts.ZAP),
    Hazard.FLARE: ("toss", "flare", bursts.FLAMES),
    Hazard.CHANDELIER: ("toss", "break-glass", bursts.CRYSTALS),
    Hazard.CHAIN: ("roar", "break-metal", bursts.ZAP),
    Hazard.PITCH: ("whiff", "land", bursts.CLOUD),
    Hazard.STOMP: ("roar", "crash", bursts.DUST),
}
"""The sound of its warning, the sound of its blow, and what flies up from each cell."""
_DOCKED = {
    Defeat.FIRED: N_("Three complaints cost a heart!"),
    Defeat.EMPTY_HANDED: N_("New furniture costs a heart!"),
}


class BarFeedback(BrawlFeedback):
    """A fight's feedback, with the damage of each blow and the doings of the bar and its boss."""

    view: "BarView"

    def answer(self, event: Event) -> None:
        super().answer(event)
        x, y = self.view.floor.feet(event.x, event.y)
        if event.kind in _SOUNDS:
            self.play(_SOUNDS[event.kind], x)
        self._on_trick(event, x, y)
        self._on_strike(event, x, y)
        self._on_boss(event, x, y)

    def _on_trick(self, event: Event, x: float, y: float) -> None:
        match event.kind:
            case EventKind.WOUNDED:
                self.write(f"-{event.amount}", x + 70, y - 60, look.shout(46, look.WHITE))
            case EventKind.BANKED | EventKind.TRIPPED | EventKind.BATTED:
                self.burst(bursts.ZAP, x, y - 50)
                self.view.screen_effects.shake(4)
            case EventKind.BANK_SHOT:
                text = _("BANK SHOT! ×{times}").format(times=event.amount + 1)
                self.write(text, x, y - 228, look.shout(40, look.CYAN))
            case EventKind.IGNITED:
                self.burst(bursts.FLAMES, x, y - 30)
            case EventKind.DUNKED:
                self.burst(bursts.SPLASH, x, y - 10)
                self.write(_("SPLASH!"), x, y - 228, look.shout(44, look.CYAN))
            case EventKind.HEAVED:
                self.view.screen_effects.shake(12)
            case EventKind.HEALED:
                self.burst(bursts.HEART, x, y - 170)
            case EventKind.DOCKED:
                self.view.screen_effects.flash(look.RED, 0.3)
                self.write(_(_DOCKED[Defeat(event.subject)]), x, y - 200, look.shout(38, look.RED))

    def _on_strike(self, event: Event, x: float, y: float) -> None:
        if event.kind is EventKind.WARNED:
            self.play(_HAZARDS[Hazard(event.subject)][0], x)
        elif event.kind is EventKind.STRUCK:
            _warning, sound, burst = _HAZARDS[Hazard(event.subject)]
            self.play(sound, x)
            self.burst(burst, x, y - 10)
            self.view.screen_effects.shake(5)
            if event.subject == Hazard.BULL:
                self.view.machinery.bucked_s = self.view.time_s

    def _on_boss(self, event: Event, x: float, y: float) -> None:
        view = self.view
        match event.kind:
            case EventKind.GLANCED if boss := view.world.night.boss:
                self.burst(bursts.ZAP, x, y - 90)
                self._say(_(words.BOSS_TAUNTS[boss]), x, y - 260)
            case EventKind.BATTED:
                view.clock.hit_stop(5)
                self._say(_("Right back at you!"), x, y - 260)
            case EventKind.TOPPLED:
                view.clock.hit_stop(8)
                view.screen_effects.shake(16)
                self.write(_("Hit him now!"), x, y - 228, look.shout(42, look.GOLD))
            case EventKind.RILED:
                view.screen_effects.shake(12)
                self._say(_("Now I’m angry!"), x, y - 260)
