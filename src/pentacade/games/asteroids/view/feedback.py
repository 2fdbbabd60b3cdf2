"""Answers each event with sound, sparks, shake, and a look on the pilot's face."""

from typing import TYPE_CHECKING

from pentacade.games.asteroids.rules.events import EventKind
from pentacade.games.asteroids.rules.field import FIELD_PX
from pentacade.games.asteroids.rules.powers import Power
from pentacade.games.asteroids.rules.world import LONGEST_CHAIN
from pentacade.games.asteroids.view import bursts, look
from pentacade.shell.draw.geometry import Point, Rect
from pentacade.shell.play.feedback import Feedback
from pentacade.shell.texts import _, number
from pentacade.sim.vector import Vector
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.asteroids.view.view import AlleyView

_WORDS_ROOM = Rect(0, 96, FIELD_PX, FIELD_PX - 120)
_SOUNDS: dict[str, str] = {
    EventKind.ANNOUNCED: "warning",
    EventKind.ARRIVED: "arrive",
    EventKind.BOUNCED: "bounce",
    EventKind.COLLIDED: "collide",
    EventKind.SPLIT: "split",
    EventKind.BURNT_UP: "fizzle",
    EventKind.SHATTERED: "shatter",
    EventKind.POWER_UP_APPEARED: "power-up",
    EventKind.POWER_UP_FADED: "fizzle",
    EventKind.EFFECT_WANING: "waning",
    EventKind.EFFECT_ENDED: "power-down",
    EventKind.HIT: "hit",
    EventKind.CUT: "shatter",
    EventKind.RECHARGED: "power-up",
    EventKind.REPAIRED: "shield",
    EventKind.WON: "won",
    EventKind.LOST: "lost",
}
_BURSTS = {
    EventKind.BOUNCED.value: (bursts.SPARKS,),
    EventKind.COLLIDED.value: (bursts.SPARKS, bursts.CHIPS),
    EventKind.SPLIT.value: (bursts.FIREBALL, bursts.SPARKS),
    EventKind.BURNT_UP.value: (bursts.SPARKS, bursts.PULSE),
    EventKind.SHATTERED.value: (bursts.FIREBALL, bursts.RUBBLE, bursts.SHOCKWAVE),
    EventKind.CUT.value: (bursts.HALVES, bursts.GRAZE, bursts.RUBBLE, bursts.PULSE),
    EventKind.CLOSE_CALL.value: (bursts.GRAZE,),
    EventKind.HIT.value: (bursts.FIREBALL, bursts.WRECKAGE, bursts.SHOCKWAVE),
    EventKind.LOST.value: (bursts.EXPLOSION, bursts.WRECKAGE, bursts.SPARKS),
}


class AlleyFeedback(Feedback["AlleyView"]):
    """The sounds, particles, shake and hit stops that answer a run's events."""

    view: "AlleyView"

    @property
    def field(self) -> Rect:
        return _WORDS_ROOM

    def answer(self, event: Event) -> None:
        view = self.view
        x, y = look.in_pixels(event.x, event.y)
        figure = view.figure_near(Vector(event.x, event.y))
        if event.kind in _SOUNDS:
            self.play(_SOUNDS[event.kind], x)
        for burst in _BURSTS.get(event.kind, ()):
            self.burst(burst, x, y)
        match event.kind:
            case EventKind.LEVEL_BEGAN:
                self._begin_level(event.amount)
            case EventKind.BOUNCED:
                view.ripples.append((x, y, view.time_s))
            case EventKind.CLOSE_CALL:
                self._close_call(event.amount, x, look.in_pixels(*figure.rocket.place))
            case EventKind.COLLECTED:
                figure.flash_alpha = 1
                self._collect(Power(event.subject), event.amount, x, y)
            case EventKind.POWER_UP_APPEARED | EventKind.EFFECT_ENDED:
                self.burst(bursts.POWER_SPARKS[Power(event.subject)], x, y)
            case EventKind.SHATTERED:
                view.clock.hit_stop(3)
                view.screen_effects.shake(9)
                self.write(f"+{number(event.amount)}", x, y - 50, look.call_out(26, look.CYAN))
            case EventKind.CUT | EventKind.REPAIRED:
                self._on_tether(event, x, y)
            case EventKind.HIT:
                view.clock.hit_stop(7)
                view.screen_effects.shake(18)
                view.screen_effects.flash(look.RED, 0.28)
                figure.flash_alpha = 1
                view.cockpit.show_mood("hurt", 1.4)
            case EventKind.WON | EventKind.LOST:
                self._end(event.kind is EventKind.WON)

    def cheer_record(self) -> None:
        x, y = look.in_pixels(*self.view.world.rocket.place)
        self.play("ui/record", x)
        self.burst(bursts.FIREWORK, x, y)
        self.write(_("New high score!"), x, y + 110, look.call_out(30, look.PINK))
        self.view.cockpit.show_mood("glad", 1.5)

    def _begin_level(self, level: int) -> None:
        view = self.view
        view.context.audio.music(look.sector_of(level).music)
        view.context.audio.play("warp")
        view.sky.jump_to(level)
        view.level_began_s = view.time_s
        if level > 1:
            view.screen_effects.shake(8)
            view.screen_effects.flash(look.sector_of(level).tint, 0.25)
            view.cockpit.show_mood("glad", 1.5)

    def _close_call(self, points: int, x: float, rocket: Point) -> None:
        view = self.view
        chain, (rocket_x, rocket_y) = view.world.chain, rocket
        self.play("close-call", x, chain - 1)
        self.burst(bursts.PULSE, rocket_x, rocket_y)
        view.screen_effects.shake(2 + chain)
        view.clock.hit_stop(2 if chain > 2 else 0)
        view.cockpit.show_mood("glad" if chain == LONGEST_CHAIN else "startled", 0.8)
        text = _("Close call!") if chain == 1 else f"×{chain}"
        colour = look.PINK if chain == LONGEST_CHAIN else look.GOLD
        self.write(
            f"{text} +{number(points)}",
            rocket_x,
            rocket_y - 44,
            look.call_out(22 + 4 * chain, colour),
        )

    def _on_tether(self, event: Event, x: float, y: float) -> None:
        if event.kind is EventKind.REPAIRED:
            self.write(_("A life back!"), x, y + 70, look.call_out(30, look.GREEN))
            return
        view, points = self.view, event.amount
        self.play("close-call", x, view.world.chain - 1)
        view.clock.hit_stop(5)
        view.screen_effects.shake(10)
        view.cockpit.show_mood("glad", 1)
        cut = _("Cut!")
        self.write(f"{cut} +{number(points)}", x, y - 50, look.call_out(32, look.PINK))

    def _collect(self, power: Power, points: int, x: float, y: float) -> None:
        view = self.view
        view.context.audio.play(power)
        self.burst(bursts.POWER_WAVES[power], x, y)
        self.burst(bursts.POWER_SPARKS[power], x, y)
        view.cockpit.show_mood("glad", 1.2)
        text = f"{_(look.POWER_NAMES[power])} +{number(points)}"
        self.write(text, x, y - 84, look.call_out(28, look.POWER_TINTS[power]))

    def _end(self, won: bool) -> None:
        view = self.view
        view.context.audio.music(None)
        view.ended_s = view.time_s
        view.cockpit.show_mood("glad" if won else "hurt", float("inf"))
        if won:
            for asteroid in view.world.swarm.flying:
                for burst in bursts.FIREWORK, bursts.RUBBLE, bursts.SHOCKWAVE:
                    self.burst(burst, *look.in_pixels(*asteroid.place))
        view.screen_effects.shake(12 if won else 28)
