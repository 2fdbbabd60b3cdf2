"""Answers everything that happens in a run with sound, particles and jolts."""

import math

from pentacade.games.bread.names import FOODS
from pentacade.games.bread.rules.events import Happened
from pentacade.games.bread.rules.layout import Colour, Species
from pentacade.games.bread.rules.world import BreadWorld
from pentacade.games.bread.view import bursts
from pentacade.games.bread.view.hero import HeroView
from pentacade.games.bread.view.look import BERRY, GOLD, THEME, TILE_SIZE, on_stage
from pentacade.shell.draw.geometry import clamp
from pentacade.shell.effects.particles import Burst
from pentacade.shell.play.view import View
from pentacade.shell.texts import N_, _
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.world import Event

_HURT_STOP_TICKS, _STOMP_STOP_TICKS = 6, 3
_EARSHOT_TILES = 12
_BUZZ_TILES, _BUZZ_EVERY_TICKS = 6, 40
_WORD_ROOM = 130
_WORDS = THEME.over_picture(1.1, "title")

_SOUNDS = {
    Happened.JUMPED: "jump",
    Happened.HEAD_BUMPED: "bump",
    Happened.LADDER_GRABBED: "climb",
    Happened.BUTTON_PRESSED: "button",
    Happened.COLOUR_CHANGED: "barriers",
    Happened.LOCK_OPENED: "unlock",
    Happened.LOCK_RATTLED: "locked",
    Happened.INGREDIENT_TAKEN: "ingredient",
    Happened.FLAVOURING_TAKEN: "flavouring",
    Happened.KEY_TAKEN: "key",
    Happened.LIFE_TAKEN: "life",
    Happened.CHECKPOINT_REACHED: "checkpoint",
    Happened.ENEMY_STOMPED: "stomp",
    Happened.HURT: "hurt",
    Happened.FELL: "fall",
    Happened.RESPAWNED: "respawn",
    Happened.OVEN_LIT: "oven-lit",
    Happened.OVEN_REFUSED: "oven-cold",
    Happened.BAKED: "won",
}
_PICKUP = (bursts.RING, bursts.SPARKLE)
_BURSTS: dict[str, tuple[Burst, ...]] = {
    Happened.LOCK_OPENED: (bursts.RING, bursts.SPLINTERS),
    Happened.INGREDIENT_TAKEN: _PICKUP,
    Happened.FLAVOURING_TAKEN: (*_PICKUP, bursts.STARS),
    Happened.KEY_TAKEN: _PICKUP,
    Happened.LIFE_TAKEN: _PICKUP,
    Happened.CHECKPOINT_REACHED: (bursts.SPARKLE,),
    Happened.HURT: (bursts.FLOUR_CLOUD, bursts.STARS),
    Happened.FELL: (bursts.STARS,),
    Happened.RESPAWNED: (bursts.FLOUR_CLOUD, bursts.RING),
    Happened.OVEN_LIT: (bursts.EMBERS,),
    Happened.BAKED: (bursts.SPRINKLES,),
}
_SHAKES = {
    Happened.COLOUR_CHANGED: 4,
    Happened.LOCK_OPENED: 6,
    Happened.ENEMY_STOMPED: 5,
    Happened.HURT: 16,
    Happened.FELL: 12,
}
_SQUASHES = {Happened.JUMPED: -0.2, Happened.HEAD_BUMPED: 0.14, Happened.RESPAWNED: -0.4}
_REMARKS = {
    Happened.LOCK_RATTLED: N_("It needs a key"),
    Happened.KEY_TAKEN: N_("A key!"),
    Happened.LIFE_TAKEN: N_("Extra life!"),
    Happened.CHECKPOINT_REACHED: N_("Checkpoint"),
}


class Feedback:
    def __init__(self, view: View[BreadWorld], hero: HeroView) -> None:
        self._view = view
        self._world = view.world
        self._audio = view.app.audio
        self._particles = view.particles
        self._hero = hero

    def on_tick(self, events: list[Event]) -> None:
        if self._hero.stride():
            self._footfall()
        if self._world.ticks % _BUZZ_EVERY_TICKS == 0:
            self._buzz()
        for event in events:
            self._answer_from_tables(event)
            self._answer_in_kind(event)

    def _answer_from_tables(self, event: Event) -> None:
        kind, (x, y) = Happened(event.kind), on_stage(event.x, event.y)
        if kind in _SOUNDS:
            self._audio.play(_SOUNDS[kind])
        for burst in _BURSTS.get(kind, ()):
            self._particles.burst(burst, x, y - TILE_SIZE / 2)
        if kind in _SHAKES:
            self._view.screen_effects.shake(_SHAKES[kind])
        if kind in _SQUASHES:
            self._hero.squash(_SQUASHES[kind])
        if kind in _REMARKS:
            self._say(_(_REMARKS[kind]), x)

    def _answer_in_kind(self, event: Event) -> None:
        x, y = on_stage(event.x, event.y)
        match event.kind:
            case Happened.JUMPED:
                self._raise_dust(x, y)
            case Happened.LANDED:
                force = clamp(event.amount / self._world.tuning.fall_speed)
                self._hero.squash(0.08 + 0.22 * force)
                self._audio.play("land", 0.5 + force / 2)
                self._raise_dust(x, y)
            case Happened.BUTTON_PRESSED:
                self._particles.burst(bursts.COLOUR_RINGS[Colour(event.subject)], x, y - 20)
            case Happened.INGREDIENT_TAKEN | Happened.FLAVOURING_TAKEN:
                text = _("{food} +{points}").format(
                    food=_(FOODS[event.subject]), points=event.amount
                )
                self._say(text, x)
            case Happened.TOAST_HOPPED | Happened.TOAST_LANDED:
                self._play_from(
                    event.x, event.y, "hop" if event.kind is Happened.TOAST_HOPPED else "land"
                )
                self._raise_dust(x, y)
            case Happened.ENEMY_STOMPED:
                self._view.clock.hit_stop(_STOMP_STOP_TICKS)
                self._show_defeat(event, x, y)
            case Happened.ENEMY_SQUASHED:
                self._play_from(event.x, event.y, "stomp", 2 * _EARSHOT_TILES)
                self._show_defeat(event, x, y)
            case Happened.HURT:
                self._view.clock.hit_stop(_HURT_STOP_TICKS)
                self._view.screen_effects.flash(BERRY, 0.25)
            case Happened.BAKED | Happened.LOST:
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

    def _play_from(self, x: int, y: int, sound: str, earshot_tiles: int = _EARSHOT_TILES) -> None:
        pan = clamp((x - self._world.hero.x) / TILE / earshot_tiles, -1, 1)
        self._audio.play(sound, clamp(1 - self._tiles_to(x, y) / earshot_tiles), pan)

    def _tiles_to(self, x: int, y: int) -> float:
        return math.hypot(x - self._world.hero.x, y - self._world.hero.y) / TILE
