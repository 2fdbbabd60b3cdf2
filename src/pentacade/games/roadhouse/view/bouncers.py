"""Draws the bouncer, or both: on their feet, on the floor, and taking a bow."""

from typing import TYPE_CHECKING

from pentacade.games.roadhouse.progress import chosen_bouncer
from pentacade.games.roadhouse.rules import bouncer, teamwork
from pentacade.games.roadhouse.rules.cast import Hero, Move
from pentacade.games.roadhouse.rules.events import Defeat
from pentacade.games.roadhouse.view import actors, look, poses
from pentacade.games.roadhouse.view.rig import Costume, Pose, draw_person
from pentacade.shell.arcade.players import draw_badge
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, wave
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _
from pentacade.sim.world import Outcome

if TYPE_CHECKING:
    from pentacade.games.roadhouse.view.view import BrawlView

_BADGE_HEIGHT = 192
_SIDE_BY_SIDE, _PAIR_SCALE = 38, 0.88


class Bouncers:
    """The players' figures. The first player is the bouncer chosen on the title."""

    def __init__(self, view: "BrawlView") -> None:
        self._view = view
        self.names = names_by_seat(view.context)[: len(view.world.heroes)]
        self.costumes = costumes_by_seat(view.context)[: len(self.names)]
        self.fell_s = [0.0, 0.0]
        """When each last went down."""

    def draw(self, canvas: Canvas, hero: Hero, at: Point, over_s: float) -> None:
        """`over_s` is how long ago the rules last moved."""
        view, costume = self._view, self.costumes[hero.seat]
        world, floor = view.world, view.floor
        facing = floor.turned(hero.facing)
        if hero.move is Move.DOWN or world.defeat is Defeat.BEATEN:
            age_s = view.time_s - self.fell_s[hero.seat] if hero.move is Move.DOWN else over_s
            way = actors.way_to_fall(floor, at, facing[0])
            risen = hero.helped_ticks / teamwork.HELP_TICKS
            actors.draw_falling(canvas, costume, at, way, age_s, "ouch", risen)
        elif view.run.over and over_s > 0.45:
            won = world.outcome is Outcome.WON
            pose = poses.celebrating(over_s) if won else actors.sulking(over_s)
            draw_person(canvas, costume, pose, *at)
        else:
            blend = view.clock.blend
            kicked = 1 - (hero.left_ticks - blend) / bouncer.FOLLOW_THROUGH_TICKS
            blinks = hero.safe_ticks and hero.move is not Move.REELING
            pose = poses.hero_pose(hero, facing, blend, view.time_s)
            if self._is_helping(hero):
                heave = 26 + 8 * wave(view.time_s, 0.4)
                pose = Pose("wide", "reach", "yell", facing, heave * facing[0], 0, 0.88)
            with canvas.faded(view.screen_effects.blink if blinks else 1):
                actors.draw_hero(canvas, costume, hero, pose, at, kicked)

    def draw_sign(self, canvas: Canvas, hero: Hero, at: Point) -> None:
        """Over one of two bouncers: his badge, and if he is down, how far he has been helped up."""
        x, y = at
        if hero.move is not Move.DOWN:
            draw_badge(canvas, hero.seat, x, y - _BADGE_HEIGHT, 0.72)
            return
        y -= 120 + 5 * wave(self._view.time_s, 0.6)
        draw_badge(canvas, hero.seat, x, y - 46, 0.72)
        if hero.helped_ticks:
            helped = hero.helped_ticks / teamwork.HELP_TICKS
            actors.draw_meter(canvas, Rect.around(x, y, 110, 16), helped, look.PINK)
        else:
            style, words = look.shout(28, look.WHITE), _("Stand by me!")
            half = canvas.text_width(words, style) / 2 + 8
            canvas.text(words, min(max(x, half), canvas.stage.width - half), y, style)

    def draw_curtain_call(
        self, canvas: Canvas, at: Point, scale: float, is_defeat: bool, time_s: float
    ) -> None:
        """Everyone who played, side by side, cheering or sulking."""
        extras = len(self.costumes) - 1
        scale *= _PAIR_SCALE**extras
        for seat, costume in enumerate(self.costumes):
            x, own_s = at[0] + (2 * seat - extras) * _SIDE_BY_SIDE * scale, time_s + 0.2 * seat
            pose = actors.sulking(own_s) if is_defeat else poses.celebrating(own_s)
            canvas.sprite(ring_of(seat), x, at[1], scale * 0.95)
            draw_person(canvas, costume, pose, x, at[1], scale)

    def _is_helping(self, hero: Hero) -> bool:
        world = self._view.world
        other = world.heroes[hero.seat - 1]
        return other.move is Move.DOWN and teamwork.helper_of(world, other) is hero


def names_by_seat(context: GameContext) -> list[str]:
    return sorted(look.BOUNCERS, key=lambda name: name != chosen_bouncer(context))


def costumes_by_seat(context: GameContext) -> list[Costume]:
    """Only the first player wears a trophy's look, so that the two stay apart."""
    first, second = names_by_seat(context)
    return [poses.bouncer_costume(first, context.cabinet.worn), poses.bouncer_costume(second)]


def ring_of(seat: int) -> str:
    """The mark on the floor under a bouncer."""
    return "mark/partner" if seat else "mark/bouncer"
