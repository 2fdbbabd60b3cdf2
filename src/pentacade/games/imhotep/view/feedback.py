"""The sound, sparks and shake that answer each event."""

import math
from typing import TYPE_CHECKING, NamedTuple

from pentacade.games.imhotep.names import REFUSALS
from pentacade.games.imhotep.rules.block import Block
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.rules.placing import Refusal
from pentacade.games.imhotep.view import bursts
from pentacade.games.imhotep.view.blocks import GLOWS, WAY_OUT_GLOW
from pentacade.games.imhotep.view.look import (
    INK,
    MAGIC,
    RED,
    TEXT,
    TILE_PX,
    VIEW,
    frame_at,
    in_pixels,
)
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp, ease_out
from pentacade.shell.effects.particles import Burst
from pentacade.shell.texts import _
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.world import Event, Outcome

if TYPE_CHECKING:
    from pentacade.games.imhotep.view.view import ImhotepView

_MIDDLE_PX = TILE_PX // 2
_HARD_LANDING = TILE // 10
_HIT_STOP_TICKS = 4
_SAW_EARSHOT_PX, _SAW_HUM_S = 6 * TILE_PX, 0.42
_TRAIL_STEP_PX = 7
_SPRING_S, _SPRING_PX = 0.36, 9
_WORD_S, _WORD_RISE_PX, _OVERHEAD_PX = 1.1, 10, 52
_WORD_PADDING_PX, _WORD_HEIGHT_PX = 8, 22
_WORD_TEXT = TEXT._replace(outline=1, outline_colour=INK)


class _Answer(NamedTuple):
    sound: str
    burst: Burst | None = None
    rise_px: int = 0
    """How far above the event's place the burst is."""
    shake_px: float = 0


class _Clip(NamedTuple):
    """An animation that plays once, where something happened."""

    name: str
    frames: int
    length_s: float
    x: int = 0
    y: int = 0
    start_s: float = 0


class _Word(NamedTuple):
    text: str
    x: int
    y: int
    start_s: float


_BLAST = _Clip("blast", 9, 0.55)
_FLINCH = _Clip("snake/hurt", 1, 0.12)

_ANSWERS: dict[object, _Answer] = {
    EventKind.JUMPED: _Answer("jump", bursts.FOOTFALL),
    EventKind.LANDED: _Answer("land", bursts.DUST),
    EventKind.HEAD_BUMPED: _Answer("bump", bursts.FOOTFALL, 40),
    EventKind.HURT: _Answer("hurt", bursts.WOUND, 20, 4),
    EventKind.THROWN: _Answer("bump", bursts.DUST, shake_px=2),
    EventKind.ANKH_TAKEN: _Answer("ankh", bursts.TREASURE, _MIDDLE_PX),
    EventKind.SCARAB_TAKEN: _Answer("scarab", bursts.TREASURE, _MIDDLE_PX),
    EventKind.DIED: _Answer("lost", bursts.WOUND, 20, 5),
    EventKind.FELL: _Answer("fall", shake_px=2),
    EventKind.ESCAPED: _Answer("won", bursts.TREASURE, 30),
    EventKind.KIND_SELECTED: _Answer("select"),
    EventKind.BLOCK_PLACED: _Answer("place", shake_px=1),
    EventKind.BLOCK_TAKEN_BACK: _Answer("take-back"),
    EventKind.BLOCK_TICKED: _Answer("tick"),
    EventKind.BLOCK_VANISHED: _Answer("vanish"),
    EventKind.BLOCK_BROKEN: _Answer("crumble"),
    EventKind.PLACING_REFUSED: _Answer("refused"),
    EventKind.TAKE_BACK_REFUSED: _Answer("refused"),
    EventKind.BOUNCED: _Answer("bounce", bursts.shimmer(GLOWS[Kind.BOUNCY]), TILE_PX),
    EventKind.RODE: _Answer("rail"),
    EventKind.BLOCK_TURNED: _Answer("rail"),
    EventKind.CELL_GREW: _Answer("grow"),
    EventKind.EXPLODED: _Answer("explosion", bursts.SPARKS, _MIDDLE_PX, 7),
    EventKind.WALL_BLOWN: _Answer("crumble", bursts.RUBBLE, _MIDDLE_PX),
    EventKind.PORTAL_ENTERED: _Answer("portal", bursts.shimmer(GLOWS[Kind.PORTAL]), 12),
    EventKind.TELEPORTED: _Answer("portal", bursts.shimmer(WAY_OUT_GLOW), 12),
    EventKind.SAW_REVERSED: _Answer("", bursts.SPLINTERS),
    EventKind.SAW_TURNED: _Answer("saw-clash", bursts.SPARKS),
    EventKind.SHOOTER_PRIMED: _Answer("dart-primed"),
    EventKind.DART_FIRED: _Answer("dart-fired", bursts.FOOTFALL),
    EventKind.DART_BROKE: _Answer("dart-broke", bursts.SPLINTERS),
    EventKind.DART_STOPPED: _Answer("dart-broke", bursts.SPARKS),
    EventKind.SNAKE_ALERTED: _Answer("rattle"),
    EventKind.SNAKE_DECOYED: _Answer("rattle"),
    EventKind.SNAKE_BIT: _Answer("bite"),
    EventKind.SNAKE_HURT: _Answer("snake-hurt", bursts.WOUND, 12),
    EventKind.SNAKE_DEFEATED: _Answer("snake-hurt", bursts.SCALES, 12),
}


class ImhotepFeedback:
    """The sounds, particles, short animations and words that answer a run's events."""

    def __init__(self, view: "ImhotepView") -> None:
        self._view = view
        self._clips: list[_Clip] = []
        self._word: _Word | None = None
        self._bounce = 0, 0, -math.inf
        self._hum_s = 0.0

    def answer(self, event: Event) -> None:
        view, (x, y) = self._view, in_pixels(event.x, event.y)
        sound, burst, rise_px, shake_px = _ANSWERS[event.kind]
        if event.kind is EventKind.PLACING_REFUSED and event.subject == Refusal.OUT_OF_STOCK:
            sound = "none-left"
        if sound:
            self.sound_at(sound, x, y)
        if burst:
            view.particles.burst(burst, x, y - rise_px)
        view.screen_effects.shake(shake_px)
        self._answer_block(event, x, y - _MIDDLE_PX)
        self._answer_body(event, x, y)

    def say(self, text: str) -> None:
        hero = self._view.world.hero
        x, y = in_pixels(hero.x, hero.y)
        self._word = _Word(text, x, y - _OVERHEAD_PX, self._view.time_s)

    def on_rewound(self, undone: list[Block]) -> None:
        """Forget what has no longer happened, and let these blocks melt away."""
        self._clips, self._word = [], None
        for block in undone:
            x, y = in_pixels(block.x, block.y)
            self._view.particles.burst(bursts.shimmer(GLOWS[block.kind]), x, y - _MIDDLE_PX)
            self.sound_at("take-back", x, y)

    def sag_px(self, x: int, y: int) -> int:
        """How far the block with its middle here has given way, if it has just thrown Imhotep."""
        *place, bounced_s = self._bounce
        fraction = (self._view.time_s - bounced_s) / _SPRING_S
        if fraction >= 1 or place != [x, y]:
            return 0
        return round(_SPRING_PX * (1 - fraction) * math.sin(fraction * 3 * math.pi))

    def sound_at(self, name: str, x: float, y: float, volume: float = 1) -> None:
        """Play a sound, panned to its place and fainter the further that is out of view."""
        seen = self._view.camera.view
        beyond = max(abs(x - seen.x) - seen.width / 2, abs(y - seen.y) - seen.height / 2)
        if (volume := volume * clamp(1 - beyond / (5 * TILE_PX))) > 0:
            self._view.context.audio.play(name, volume, clamp((x - seen.x) / VIEW.width, -0.6, 0.6))

    def update(self, elapsed_s: float) -> None:
        view, world = self._view, self._view.world
        self._clips = [clip for clip in self._clips if view.time_s < clip.start_s + clip.length_s]
        self._hum_s -= elapsed_s
        if self._hum_s <= 0 and world.saws and world.outcome is Outcome.PLAYING:
            self._hum_s, hero = _SAW_HUM_S, in_pixels(world.hero.x, world.hero.y)
            places = (in_pixels(saw.x, saw.y) for saw in world.saws)
            nearest = min(places, key=lambda place: math.dist(place, hero))
            self.sound_at("saw", *nearest, 1 - math.dist(nearest, hero) / _SAW_EARSHOT_PX)

    def draw(self, canvas: Canvas) -> None:
        for name, frames, length_s, x, y, start_s in self._clips:
            canvas.sprite(frame_at(name, (self._view.time_s - start_s) / length_s, frames), x, y)
        if (word := self._word) and (spent := (self._view.time_s - word.start_s) / _WORD_S) < 1:
            half_px = int(canvas.text_width(word.text, TEXT)) // 2 + _WORD_PADDING_PX
            inside = self._view.seen.grown(-half_px - 2, -TILE_PX)
            x = round(clamp(word.x, inside.left, inside.right))
            y = max(word.y - round(_WORD_RISE_PX * ease_out(spent)), int(inside.top))
            with canvas.faded(clamp((1 - spent) * 4)):
                if any(map(str.isalpha, word.text)):  # a figure reads well enough on the wall
                    canvas.panel("hud/tip", Rect.around(x, y, 2 * half_px, _WORD_HEIGHT_PX))
                canvas.text(word.text, x, y, _WORD_TEXT)

    def _answer_block(self, event: Event, x: int, y: int) -> None:
        view = self._view
        match event.kind:
            case EventKind.BLOCK_PLACED | EventKind.BLOCK_TAKEN_BACK:
                view.particles.burst(bursts.shimmer(GLOWS[Kind(event.subject)]), x, y)
                self._cast_to(x, y)
            case EventKind.BLOCK_VANISHED | EventKind.BLOCK_BROKEN:
                view.particles.burst(bursts.shards(GLOWS[Kind(event.subject)]), x, y)
            case EventKind.BOUNCED:
                self._bounce = x, y, view.time_s
            case EventKind.PLACING_REFUSED:
                self._explain(Refusal(event.subject), event, x, y)
            case EventKind.TAKE_BACK_REFUSED:
                self.say(_("Too late!") if view.world.blocks else _("Nothing to take back"))
            case EventKind.EXPLODED:
                self._clips.append(_BLAST._replace(x=x, y=y, start_s=view.time_s))
                view.screen_effects.flash(0xFFE0A0, 0.25)
            case EventKind.TELEPORTED if event.subject == "hero":
                view.screen_effects.flash(MAGIC, 0.12)

    def _explain(self, refusal: Refusal, event: Event, x: int, y: int) -> None:
        """Say why nothing was placed, where the preview does not: on a block, or under a finger."""
        view, reason = self._view, _(REFUSALS[refusal])
        if view.world.block_at(event.x, event.y - TILE // 2):
            reason = _("A block is here already") if refusal is Refusal.OCCUPIED else reason
            self._word = _Word(reason, x, y - TILE_PX * 3 // 4, view.time_s)
        elif not view.aimed:
            self._word = _Word(reason, x, y, view.time_s)

    def _answer_body(self, event: Event, x: int, y: int) -> None:
        view = self._view
        match event.kind:
            case EventKind.LANDED if event.amount > _HARD_LANDING:
                view.hero.strike("land")
            case EventKind.HURT:
                view.clock.hit_stop(_HIT_STOP_TICKS)
                view.screen_effects.flash(RED, 0.2)
                self.say(f"-{event.amount}")
            case EventKind.ANKH_TAKEN:
                view.hero.strike("cheer")
                self.say(f"+{event.amount}")
            case EventKind.SCARAB_TAKEN:
                view.hero.strike("cheer")
            case EventKind.SNAKE_HURT | EventKind.SNAKE_DEFEATED:
                self._clips.append(_FLINCH._replace(x=x, y=y, start_s=view.time_s))
            case EventKind.ESCAPED:
                view.context.audio.duck(2.5)

    def _cast_to(self, x: int, y: int) -> None:
        """An arc of sparks from the ring."""
        view = self._view
        hero_x, hero_y = in_pixels(view.world.hero.x, view.world.hero.y)
        facing = 1 if x >= hero_x else -1
        view.hero.strike("cast", facing)
        from_x, from_y = hero_x + 16 * facing, hero_y - 24
        length = math.dist((from_x, from_y), (x, y))
        count = min(int(length / _TRAIL_STEP_PX), 40)
        for step in range(count):
            fraction = step / count
            lift = length / 6 * math.sin(fraction * math.pi)
            at = from_x + (x - from_x) * fraction, from_y + (y - from_y) * fraction - lift
            view.particles.burst(bursts.TRAIL, round(at[0]), round(at[1]))
