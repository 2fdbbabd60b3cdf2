"""The title and the play screen of a maker's game."""

from collections import deque
from typing import TYPE_CHECKING

from pentacade.maker.errors import GameError
from pentacade.maker.screen import covering
from pentacade.maker.view import FolderView
from pentacade.maker.world import FolderWorld
from pentacade.shell.arcade.play import ArcadePlay
from pentacade.shell.arcade.standard import StandardResults, StandardTitle
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect, clamp
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Pointer, PointerDown, PointerMoved
from pentacade.sim.input import Input
from pentacade.sim.script import InputSpan, expand
from pentacade.sim.setup import Setup

if TYPE_CHECKING:
    from pentacade.maker.session import Session


class FolderTitle(StandardTitle):
    """The standard title, with the folder's `backdrop`, `icon` and `music` if it has them."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session.context)
        self._media = session.media
        tunes = self._media.files.matches("sound", "music")
        self.context.audio.music(self._media.tune(tunes[0]) if tunes else None)

    def draw_backdrop(self, canvas: Canvas, box: Rect) -> None:
        sprite = self._media.optional_sprite("backdrop") or canvas.sprites["launcher/backdrop"]
        canvas.box(sprite, covering(sprite, box))

    def draw_icon(self, canvas: Canvas, box: Rect) -> None:
        sprite = self._media.optional_sprite("icon") or canvas.sprites["launcher/emblem"]
        scale = box.height / max(sprite.width, sprite.height)
        canvas.sprite(sprite, box.centre_x, box.centre_y, scale)


class FolderPlay(ArcadePlay[FolderWorld]):
    """A run of a maker's game. An error in their code holds it still, and does not end it."""

    view: FolderView

    def __init__(self, session: "Session", setup: Setup, start_error: str = "") -> None:
        super().__init__(session.context, setup)
        self._session = session
        self._step_error = start_error
        self._clicks = deque[tuple[str, tuple[int, int]]]()
        self._moved_to: tuple[int, int] | None = None
        self._pressing: Pointer | None = None
        self._is_waiting = False
        self.owed: list[InputSpan] = []
        """The inputs from before a reload, if an error or an earlier end left some unplayed."""
        self.is_superseded = False
        """Whether a reload has put another screen in its place, which carries its run on."""
        if not self.run.ticks:
            self.view.on_tick([])  # what `start` asked for

    @property
    def error(self) -> str:
        return self._step_error or self.view.error

    def make_view(self) -> FolderView:
        return FolderView(self.context, self.run, self._session.media)

    def fit(self, display: Display) -> Stage:
        return Stage.fixed(display, *self.run.world.game.size)

    def show_result(self) -> None:
        self.context.screens.push(StandardResults(self))

    def give_up(self) -> None:
        if not (self.is_superseded or self.error):
            super().give_up()

    def catch_up(self, spans: list[InputSpan]) -> None:
        """Play these inputs at once and in silence, as after a reload."""
        try:
            for given in expand(spans):
                if self.error or self.run.over:
                    self.owed = spans
                    break
                self.run.step(given)
        except GameError as error:
            self._step_error, self.owed = str(error), spans
        self._release_pointer()

    def step(self, given: Input) -> None:
        if not self.error:
            try:
                super().step(given)
            except GameError as error:
                self._step_error = str(error)

    def update(self, elapsed_s: float) -> None:
        # A maker who has gone to their editor wants to see the game, and not its pause menu.
        if self._session.error or (self._session.is_watched and self.context.interrupted):
            self._is_waiting = True
            return
        if self._is_waiting:
            self._is_waiting = False
            self.on_top()
        super().update(elapsed_s)

    def on_covered(self) -> None:
        super().on_covered()
        self._release_pointer()

    def on_pointer(self, pointer: Pointer) -> None:
        is_another = self._pressing and self._pressing.finger != pointer.finger
        if not self.run.world.game.pointer or pointer.secondary or is_another:
            return
        stage = self.stage
        x, y = clamp(pointer.x, 0, stage.width - 1), clamp(pointer.y, 0, stage.height - 1)
        place = round(x), round(y)
        if isinstance(pointer, PointerMoved):
            self._moved_to = place
        elif isinstance(pointer, PointerDown) or self._pressing:
            self._pressing = pointer if isinstance(pointer, PointerDown) else None
            self._clicks.append(("down" if self._pressing else "up", place))
            self._moved_to = None

    def next_input(self) -> Input:
        """The next tick's input. It takes one click, so no press is lost to its own release."""
        given = super().next_input()
        if self._clicks:
            click, place = self._clicks.popleft()
            return given._replace(pointer=place, click=click)
        moved_to, self._moved_to = self._moved_to, None
        return given._replace(pointer=moved_to)

    def _release_pointer(self) -> None:
        """Let go of a press whose end this screen will not hear of."""
        pointer, self._pressing = self.run.world.run._pointer, None
        self._clicks.clear()
        if pointer.held:
            self._clicks.append(("up", (round(pointer.x), round(pointer.y))))
