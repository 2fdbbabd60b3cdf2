"""Answers each event with sound, sparks, shake, and a look on the pilot's face."""

from typing import TYPE_CHECKING

from pentacade.games.asteroids.rules.events import Happened
from pentacade.games.asteroids.rules.field import FIELD_PX
from pentacade.games.asteroids.rules.powers import Power
from pentacade.games.asteroids.rules.world import LONGEST_CHAIN
from pentacade.games.asteroids.view import bursts, look
from pentacade.shell.draw.geometry import limit
from pentacade.shell.texts import _, number
from pentacade.sim.world import Event

if TYPE_CHECKING:
    from pentacade.games.asteroids.view.view import AlleyView

_SOUNDS: dict[str, str] = {
    Happened.ANNOUNCED: "warning",
    Happened.ARRIVED: "arrive",
    Happened.BOUNCED: "bounce",
    Happened.COLLIDED: "collide",
    Happened.SPLIT: "split",
    Happened.BURNT_UP: "fizzle",
    Happened.SHATTERED: "shatter",
    Happened.POWER_UP_APPEARED: "power-up",
    Happened.POWER_UP_FADED: "fizzle",
    Happened.EFFECT_WANING: "waning",
    Happened.EFFECT_ENDED: "power-down",
    Happened.HIT: "hit",
    Happened.WON: "won",
    Happened.LOST: "lost",
}
_BURSTS = {
    Happened.BOUNCED.value: (bursts.SPARKS,),
    Happened.COLLIDED.value: (bursts.SPARKS, bursts.CHIPS),
    Happened.SPLIT.value: (bursts.FIREBALL, bursts.SPARKS),
    Happened.BURNT_UP.value: (bursts.SPARKS, bursts.PULSE),
    Happened.SHATTERED.value: (bursts.FIREBALL, bursts.RUBBLE, bursts.SHOCKWAVE),
    Happened.CLOSE_CALL.value: (bursts.GRAZE,),
    Happened.HIT.value: (bursts.FIREBALL, bursts.WRECKAGE, bursts.SHOCKWAVE),
    Happened.LOST.value: (bursts.EXPLOSION, bursts.WRECKAGE, bursts.SPARKS),
}


def answer(view: "AlleyView", event: Event) -> None:
    x, y = look.in_pixels(event.x, event.y)
    if event.kind in _SOUNDS:
        view.app.audio.play(_SOUNDS[event.kind], pan=_pan(x))
    for burst in _BURSTS.get(event.kind, ()):
        view.particles.burst(burst, x, y)
    match event.kind:
        case Happened.LEVEL_BEGAN:
            _begin_level(view, event.amount)
        case Happened.BOUNCED:
            view.ripples.append((x, y, view.time_s))
        case Happened.CLOSE_CALL:
            _close_call(view, event.amount, x, y)
        case Happened.COLLECTED:
            _collect(view, Power(event.subject), event.amount, x, y)
        case Happened.POWER_UP_APPEARED | Happened.EFFECT_ENDED:
            view.particles.burst(bursts.POWER_SPARKS[Power(event.subject)], x, y)
        case Happened.SHATTERED:
            view.clock.freeze(3)
            view.jolts.shake(9)
            _write(view, f"+{number(event.amount)}", x, y - 50, 26, look.CYAN)
        case Happened.HIT:
            view.clock.freeze(7)
            view.jolts.shake(18)
            view.jolts.flash(look.RED, 0.28)
            view.figure.glare = 1
            view.cockpit.show_mood("hurt", 1.4)
        case Happened.WON | Happened.LOST:
            _end(view, event.kind is Happened.WON)


def _pan(x: float) -> float:
    return limit(x / FIELD_PX - 0.5, -0.5, 0.5) * 1.3


def _write(view: "AlleyView", text: str, x: float, y: float, size: float, colour: int) -> None:
    """Floating words, kept clear of the window's edges."""
    style = look.call_out(size, colour)
    half = view.app.library.names.fonts[style.font].width(text, size) / 2 + 14
    view.particles.word(text, limit(x, half, FIELD_PX - half), limit(y, 96, FIELD_PX - 24), style)


def _begin_level(view: "AlleyView", level: int) -> None:
    view.app.audio.music(look.sector_of(level).music)
    view.app.audio.play("warp")
    view.sky.jump_to(level)
    view.level_began_s = view.time_s
    if level > 1:
        view.jolts.shake(8)
        view.jolts.flash(look.sector_of(level).tint, 0.25)
        view.cockpit.show_mood("glad", 1.5)


def _close_call(view: "AlleyView", points: int, x: float, y: float) -> None:
    chain, (rocket_x, rocket_y) = view.world.chain, look.in_pixels(*view.world.rocket.place)
    view.app.audio.play("close-call", pan=_pan(x), pitch=chain - 1)
    view.particles.burst(bursts.PULSE, rocket_x, rocket_y)
    view.jolts.shake(2 + chain)
    view.clock.freeze(2 if chain > 2 else 0)
    view.cockpit.show_mood("glad" if chain == LONGEST_CHAIN else "startled", 0.8)
    text = _("Close call!") if chain == 1 else f"×{chain}"
    colour = look.PINK if chain == LONGEST_CHAIN else look.GOLD
    _write(view, f"{text} +{number(points)}", rocket_x, rocket_y - 44, 22 + 4 * chain, colour)


def _collect(view: "AlleyView", power: Power, points: int, x: float, y: float) -> None:
    view.app.audio.play(power)
    view.particles.burst(bursts.POWER_WAVES[power], x, y)
    view.particles.burst(bursts.POWER_SPARKS[power], x, y)
    view.figure.glare = 1
    view.cockpit.show_mood("glad", 1.2)
    text = f"{_(look.POWER_NAMES[power])} +{number(points)}"
    _write(view, text, x, y - 84, 28, look.POWER_TINTS[power])


def _end(view: "AlleyView", won: bool) -> None:
    view.app.audio.music(None)
    view.ended_s = view.time_s
    view.cockpit.show_mood("glad" if won else "hurt", float("inf"))
    for asteroid in view.world.swarm.flying if won else ():
        for burst in bursts.FIREWORK, bursts.RUBBLE, bursts.SHOCKWAVE:
            view.particles.burst(burst, *look.in_pixels(*asteroid.place))
    view.jolts.shake(12 if won else 28)
