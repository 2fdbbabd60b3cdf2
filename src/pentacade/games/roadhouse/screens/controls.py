"""What a night and a tour share: the stage, swipes, and directions that follow the screen."""

from typing import TypeVar

from pentacade.games.roadhouse.rules.grid import CONTROL_OF, EAST, HEADING_OF, WEST
from pentacade.games.roadhouse.screens.swipes import Swipes
from pentacade.games.roadhouse.view import look, poses
from pentacade.games.roadhouse.view.bouncers import costumes_by_seat
from pentacade.games.roadhouse.view.floor import Floor, room_stage
from pentacade.games.roadhouse.view.layout import PAUSE_BUTTON
from pentacade.games.roadhouse.view.rig import draw_person
from pentacade.shell.arcade.play import ArcadePlay
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Pointer
from pentacade.shell.texts import N_
from pentacade.sim.input import ACTION, Input
from pentacade.sim.setup import Setup
from pentacade.sim.world import World

W = TypeVar("W", bound=World)


class BouncerPlay(ArcadePlay[W]):
    """A play screen on which players steer bouncers."""

    linger_s = 1.5
    pause_button = PAUSE_BUTTON
    lesson_for_two = N_("Kick a chair to your partner, who can turn it and hit twice as hard.")

    def __init__(self, context: GameContext, setup: Setup) -> None:
        super().__init__(context, setup)
        self._swipes = Swipes(self.controller)

    def rival_spot(self) -> tuple[float, float, float]:
        stage = self.stage
        return (stage.width / 2 - 150, stage.height - 60, 1.1) if stage.portrait else (16, 96, 1.2)

    def fit(self, display: Display) -> Stage:
        return room_stage(display)

    def draw_player(self, canvas: Canvas, seat: int, has_joined: bool, time_s: float) -> None:
        pose = poses.standing_guard(WEST if seat else EAST, time_s + seat if has_joined else 0)
        costume = costumes_by_seat(self.context)[seat]
        canvas.sprite("mark/shadow", 0, -8)
        draw_person(canvas, costume, pose, 0, -8, tint=0xFFFFFF if has_joined else look.UNLIT)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.finger is not None and self._swipes.handle(pointer, self.age_s):
            self.controller.tap("action")

    def next_input(self) -> Input:
        """The directions as they look on the screen, whichever way the room is shown."""
        given, floor = self.controller.take_input(), Floor(self.stage.portrait)

        def turned(controls: int) -> int:
            ways = (way for control, way in HEADING_OF.items() if controls & control)
            return controls & ACTION | sum(CONTROL_OF[floor.turned(way)] for way in ways)

        first, second = (
            each._replace(held=turned(each.held), pressed=turned(each.pressed))
            for each in given.seats
        )
        return first.beside(second)
