"""Answers everything that happens in a run with sound, particles and screen shake."""

import math

from pentacade.games.bread.cookbook import food_name
from pentacade.games.bread.rules.events import EventKind
from pentacade.games.bread.rules.layout import Colour, Species
from pentacade.games.bread.rules.machinery import Belt, Fan
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view import bursts
from pentacade.games.bread.view.hero import HeroView
from pentacade.games.bread.view.look import BERRY, GOLD, THEME, TILE_SIZE, on_stage
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.effects.particles import Burst
from pentacade.shell.play.view import View
from pentacade.shell.texts import N_, _
from pentacade.sim.platformer.grid import TILE, feet_in
from pentacade.sim.world import Event

_HURT_STOP_TICKS, _STOMP_STOP_TICKS = 6, 3
_EARSHOT_TILES = 12
_BUZZ_TILES, _BUZZ_EVERY_TICKS = 6, 40
_WORD_ROOM = 130
_WORDS = THEME.over_picture(1.1, "title")

_SOUNDS = {
    EventKind.JUMPED: "jump",
    EventKind.HEAD_BUMPED: "bump",
    EventKind.LADDER_GRABBED: "climb",
    EventKind.BUTTON_PRESSED: "button",
    EventKind.COLOUR_CHANGED: "barriers",
    EventKind.LOCK_OPENED: "unlock",
    EventKind.LOCK_RATTLED: "locked",
    EventKind.INGREDIENT_TAKEN: "ingredient",
    EventKind.FLAVOURING_TAKEN: "flavouring",
    EventKind.KEY_TAKEN: "key",
    EventKind.LIFE_TAKEN: "life",
    EventKind.CHECKPOINT_REACHED: "checkpoint",
    EventKind.ENEMY_STOMPED: "stomp",
    EventKind.HURT: "hurt",
    EventKind.FELL: "fall",
    EventKind.RESPAWNED: "respawn",
    EventKind.OVEN_LIT: "oven-lit",
    EventKind.OVEN_REFUSED: "oven-cold",
    EventKind.BAKED: "won",
    EventKind.BELL_RUNG: "ding",
    EventKind.TIMER_TICKED: "tick",
    EventKind.TIMER_RANG: "alarm",
    EventKind.CRICKET_STOMPED: "stomp",
    EventKind.RIVAL_BEATEN: "fall",
}
_SOUNDS_FROM_AFAR = {
    EventKind.ICICLE_SHIVERED: "shiver",
    EventKind.ICICLE_SHATTERED: "shatter",
    EventKind.LIFT_STARTED: "lift",
    EventKind.CRATE_PUSHED: "slide",
    EventKind.CRATE_STOPPED: "bump",
    EventKind.CRATE_RETURNED: "respawn",
    EventKind.SENT_HOME: "knead",
    EventKind.HOPPER_LANDED: "chirp",
}
"""These fade with distance, and come from their side."""
_TIMER_EVENTS = EventKind.TIMER_TICKED, EventKind.TIMER_RANG
_PICKUP = (bursts.RING, bursts.SPARKLE)
_BURSTS: dict[str, tuple[Burst, ...]] = {
    EventKind.LOCK_OPENED: (bursts.RING, bursts.SPLINTERS),
    EventKind.INGREDIENT_TAKEN: _PICKUP,
    EventKind.FLAVOURING_TAKEN: (*_PICKUP, bursts.STARS),
    EventKind.KEY_TAKEN: _PICKUP,
    EventKind.LIFE_TAKEN: _PICKUP,
    EventKind.CHECKPOINT_REACHED: (bursts.SPARKLE,),
    EventKind.HURT: (bursts.FLOUR_CLOUD, bursts.STARS),
    EventKind.FELL: (bursts.STARS,),
    EventKind.RESPAWNED: (bursts.FLOUR_CLOUD, bursts.RING),
    EventKind.OVEN_LIT: (bursts.EMBERS,),
    EventKind.BAKED: (bursts.SPRINKLES,),
    EventKind.ICICLE_SHATTERED: (bursts.FROST,),
    EventKind.CRATE_RETURNED: (bursts.RING,),
    EventKind.SENT_HOME: (bursts.FLOUR_CLOUD,),
    EventKind.BELL_RUNG: (bursts.RING,),
    EventKind.CRICKET_STOMPED: (bursts.STARS,),
    EventKind.RIVAL_BEATEN: (bursts.FLOUR_CLOUD, bursts.SPRINKLES),
}
_SHAKES = {
    EventKind.COLOUR_CHANGED: 4,
    EventKind.LOCK_OPENED: 6,
    EventKind.ENEMY_STOMPED: 5,
    EventKind.HURT: 16,
    EventKind.FELL: 12,
    EventKind.RIVAL_BEATEN: 16,
}
_SQUASHES = {EventKind.JUMPED: -0.2, EventKind.HEAD_BUMPED: 0.14, EventKind.RESPAWNED: -0.4}
_REMARKS = {
    EventKind.LOCK_RATTLED: N_("It needs a key"),
    EventKind.KEY_TAKEN: N_("A key!"),
    EventKind.LIFE_TAKEN: N_("Extra life!"),
    EventKind.CHECKPOINT_REACHED: N_("Checkpoint"),
    EventKind.RIVAL_BEATEN: N_("The Baron is beaten!"),
}


class BreadFeedback:
    """The sounds, particles, shake and hit stops that answer a run's events."""

    def __init__(self, view: View[BreadWorld], hero: HeroView) -> None:
        self._view = view
        self._world = view.world
        self._audio = view.context.audio
        self._particles = view.particles
        self._hero = hero
        machinery = view.world.layout.machinery
        self._keeps_a_beat = bool(machinery and machinery.perches)

    def on_tick(self, events: list[Event]) -> None:
        if self._hero.stride():
            self._footfall()
        if self._world.ticks % _BUZZ_EVERY_TICKS == 0:
            self._buzz()
            self._hum()
        for event in events:
            self._answer_from_tables(event)
            self._answer_in_kind(event)

    def _answer_from_tables(self, event: Event) -> None:
        kind, (x, y) = EventKind(event.kind), on_stage(event.x, event.y)
        if self._keeps_a_beat and kind in _TIMER_EVENTS:  # it would ring in every bar
            return
        if kind in _SOUNDS:
            self._audio.play(_SOUNDS[kind])
        elif kind in _SOUNDS_FROM_AFAR:
            self._play_from(event.x, event.y, _SOUNDS_FROM_AFAR[kind], 2 * _EARSHOT_TILES)
        for burst in _BURSTS.get(kind, ()):
            self._particles.burst(burst, x, y - TILE_SIZE / 2)
        if kind in _SHAKES and not (kind is EventKind.COLOUR_CHANGED and self._keeps_a_beat):
            self._view.screen_effects.shake(_SHAKES[kind])
        if kind in _SQUASHES:
            self._hero.squash(_SQUASHES[kind])
        if kind in _REMARKS:
            self._say(_(_REMARKS[kind]), x)

    def _answer_in_kind(self, event: Event) -> None:
        x, y = on_stage(event.x, event.y)
        match event.kind:
            case EventKind.JUMPED:
                self._raise_dust(x, y)
            case EventKind.LANDED:
                force = clamp(event.amount / self._world.tuning.fall_speed)
                self._hero.squash(0.08 + 0.22 * force)
                self._audio.play("land", 0.5 + force / 2)
                self._raise_dust(x, y)
            case EventKind.BUTTON_PRESSED:
                self._particles.burst(bursts.COLOUR_RINGS[Colour(event.subject)], x, y - 20)
            case EventKind.INGREDIENT_TAKEN | EventKind.FLAVOURING_TAKEN:
                text = _("{food} +{points}").format(
                    food=food_name(event.subject), points=event.amount
                )
                self._say(text, x)
            case EventKind.TOAST_HOPPED | EventKind.TOAST_LANDED:
                self._play_from(
                    event.x, event.y, "hop" if event.kind is EventKind.TOAST_HOPPED else "land"
                )
                self._raise_dust(x, y)
            case EventKind.CRATE_PUSHED | EventKind.CRATE_STOPPED:
                self._raise_dust(x, y)
            case EventKind.ENEMY_STOMPED:
                self._view.clock.hit_stop(_STOMP_STOP_TICKS)
                self._show_defeat(event, x, y)
            case EventKind.ENEMY_SQUASHED:
                self._play_from(event.x, event.y, "stomp", 2 * _EARSHOT_TILES)
                self._show_defeat(event, x, y)
            case EventKind.HURT:
                self._view.clock.hit_stop(_HURT_STOP_TICKS)
                self._view.screen_effects.flash(BERRY, 0.25)
            case EventKind.BAKED | EventKind.LOST:
                self._audio.music(None)

    def _show_defeat(self, event: Event, x: float, y: float) -> None:
        self._particles.burst(bursts.REMAINS[Species(event.subject)], x, y - 24)
        self._particles.word(f"+{event.amount}", x, y - TILE_SIZE, _WORDS._replace(colour=GOLD))

    def _say(self, text: str, x: float) -> None:
        """Above the hero's hat, and never off the map's sides."""
        hero, map_width = self._world.hero, self._world.grid.columns * TILE_SIZE
        _x, top = on_stage(hero.x, hero.y - hero.height)
        self._particles.word(text, clamp(x, _WORD_ROOM, map_width - _WORD_ROOM), top - 44, _WORDS)

    def _footfall(self) -> None:
        hero = self._world.hero
        self._audio.play("climb" if hero.climbing else "step")
        if not hero.climbing:
            x, y = on_stage(hero.x, hero.y)
            self._particles.burst(bursts.FOOT_DUST, x - hero.facing * 18, y - 6)

    def _raise_dust(self, x: float, y: float) -> None:
        self._particles.burst(bursts.DUST, x + 12, y - 6)
        self._particles.burst(bursts.DUST, x - 12, y - 6, turn=202)

    def _buzz(self) -> None:
        """A wasp is heard before it stings."""
        near = self._world.enemies_near
        wasps = [(each.x, each.y) for each in near if each.species is Species.WASP]
        if wasps:
            x, y = min(wasps, key=lambda place: self._tiles_to(*place))
            self._play_from(x, y, "wasp", _BUZZ_TILES)

    def _hum(self) -> None:
        """The nearest belt or fan that is running."""
        machinery, colour = self._world.layout.machinery, self._world.open_colour
        machines: tuple[Belt | Fan, ...] = (*machinery.belts, *machinery.fans) if machinery else ()
        if running := [feet_in(each.cell) for each in machines if each.colour is colour]:
            x, y = min(running, key=lambda place: self._tiles_to(*place))
            self._play_from(x, y, "whirr", _BUZZ_TILES)

    def _play_from(self, x: int, y: int, sound: str, earshot_tiles: int = _EARSHOT_TILES) -> None:
        pan = clamp((x - self._world.hero.x) / TILE / earshot_tiles, -1, 1)
        self._audio.play(sound, clamp(1 - self._tiles_to(x, y) / earshot_tiles), pan)

    def _tiles_to(self, x: int, y: int) -> float:
        return math.hypot(x - self._world.hero.x, y - self._world.hero.y) / TILE
