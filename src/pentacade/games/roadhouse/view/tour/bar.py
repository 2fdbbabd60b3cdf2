"""One bar of the tour: a fight as in any night, with the bar's machinery and its boss."""

from collections.abc import Iterator

from pentacade.games.roadhouse.rules import shots
from pentacade.games.roadhouse.rules.cast import Act, Boss, Drunk
from pentacade.games.roadhouse.rules.rooms import Tile
from pentacade.games.roadhouse.rules.world import BrawlWorld
from pentacade.games.roadhouse.view import actors, look, poses
from pentacade.games.roadhouse.view.floor import Floor
from pentacade.games.roadhouse.view.layout import Layout
from pentacade.games.roadhouse.view.rig import Pose, draw_person
from pentacade.games.roadhouse.view.scenery import Standing
from pentacade.games.roadhouse.view.tour.feedback import BarFeedback
from pentacade.games.roadhouse.view.tour.machinery import Machinery, draw_flame
from pentacade.games.roadhouse.view.view import BrawlView
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Point, Rect, clamp, ease_out, wave
from pentacade.shell.game.context import GameContext
from pentacade.sim.run import Run
from pentacade.sim.units import TICKS_PER_SECOND

_GETTING_UP_TICKS = 50
_SINK_S = 0.6
_PERK_STEP = 34
_SIGN_SEEN_ZOOM = 0.92


class BarView(BrawlView):
    """The view of one fight of a tour."""

    def __init__(self, context: GameContext, run: Run[BrawlWorld], bill: look.Bill) -> None:
        super().__init__(context, run, bill)
        self.machinery = Machinery(self.world)
        self._feedback = BarFeedback(self)
        self._titled, self._untitled = bill, bill._replace(title="")

    def _draw_what_hangs(self, canvas: Canvas, floor: Floor, layout: Layout) -> None:
        """Where the room is so shrunk that its sign shows under the bill, that names the bar."""
        is_sign_seen = not floor.upright and layout.room.scale < _SIGN_SEEN_ZOOM * layout.hud.scale
        self._bill = self._untitled if is_sign_seen else self._titled
        super()._draw_what_hangs(canvas, floor, layout)

    def _draw_marks(self, canvas: Canvas, floor: Floor, lines: list[shots.Line]) -> None:
        self.machinery.draw_floor(canvas, floor, self.time_s)
        if not self.run.over:
            self.machinery.draw_strikes(canvas, floor)
        super()._draw_marks(canvas, floor, lines)

    def _furniture(self, canvas: Canvas, floor: Floor) -> Iterator[Standing]:
        yield from super()._furniture(canvas, floor)
        yield from self.machinery.standing(canvas, floor, self.time_s)

    def _draw_damage(self, canvas: Canvas, floor: Floor) -> None:
        blend = self.clock.blend
        self.machinery.draw_overhead(canvas, floor, self.time_s)
        for missile in self._missiles:
            if missile.is_burning and not missile.lofted_ticks:
                x, y = actors.missile_place(floor, missile, blend)
                draw_flame(canvas, x, y - 52, 1.2, self.time_s)
        for thing in self.world.things:
            if thing.is_cracked:
                x, y = floor.striding(thing.stride, blend)
                canvas.sprite("tour/crack", x, y - actors.THING_MIDDLE, 0.8)
        super()._draw_damage(canvas, floor)

    def _draw_drunk(self, canvas: Canvas, floor: Floor, drunk: Drunk, at: Point) -> None:
        if drunk.act is Act.SPRAWLED and not self.run.over:
            age_s = (drunk.act_ticks - drunk.left_ticks + self.clock.blend) / TICKS_PER_SECOND
            risen = clamp(1 - drunk.left_ticks / _GETTING_UP_TICKS)
            way = actors.way_to_fall(floor, at, -floor.turned(drunk.facing)[0])
            costume, x = (
                poses.drunk_costume(drunk),
                at[0] - way * 34 * ease_out(age_s) * (1 - risen),
            )
            actors.draw_falling(canvas, costume, (x, at[1]), way, age_s, "dazed", risen)
            return
        if drunk.is_riled:
            canvas.sprite("fx/glow", at[0], at[1] - 110, 2.6, tint=look.RED, alpha=0.4)
        if drunk.boss is Boss.SLUGGER:
            self._draw_bat(canvas, floor, drunk, at)
        super()._draw_drunk(canvas, floor, drunk, at)
        if drunk.boss and not self.run.over:
            canvas.sprite("tour/shield", at[0] - 66, at[1] + 22, 0.8)

    def _draw_bat(self, canvas: Canvas, floor: Floor, boss: Drunk, at: Point) -> None:
        side = floor.turned(boss.facing)[0] or 1
        swung = ease_out((boss.act_ticks - boss.left_ticks) / 8) if boss.act is Act.BATTING else 0
        angle = side * (-28 + 130 * swung + 5 * wave(self.time_s, 0.7))
        canvas.sprite("tour/bat", at[0] + side * (100 * swung - 52), at[1] - 120, 1.3, angle=angle)

    def _draw_fallen(self, canvas: Canvas, floor: Floor, fallen: actors.Fallen, at: Point) -> None:
        if self.world.room.tiles.get(fallen.drunk.stride.cell) is not Tile.PIT:
            super()._draw_fallen(canvas, floor, fallen, at)
        elif (sunk := clamp((self.time_s - fallen.since_s) / _SINK_S)) < 1:
            pose = Pose("teeter", "flail", "yell", lean=9 * wave(self.time_s, 0.2))
            with canvas.clipped(Rect(at[0] - 150, at[1] - 320, 300, 332)):
                costume = poses.drunk_costume(fallen.drunk)
                draw_person(canvas, costume, pose, at[0], at[1] + 260 * sunk * sunk)

    def _draw_hud(self, canvas: Canvas, floor: Floor, layout: Layout) -> None:
        super()._draw_hud(canvas, floor, layout)
        if self.world.perks and not floor.upright:
            canvas.layer(_draw_tray, self.world.perks, len(self.world.heroes))


def _draw_tray(canvas: Canvas, perks: tuple[str, ...], bouncers: int) -> None:
    tray = Rect(50, 2 + 84 * bouncers, 16 + _PERK_STEP * len(perks), 46)
    canvas.panel("hud/plate-unlit", tray)
    for place, perk in enumerate(perks):
        canvas.sprite(f"perk/{perk}", tray.left + 25 + _PERK_STEP * place, tray.y, 0.34)
