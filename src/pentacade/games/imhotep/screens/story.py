"""The stories before and after the rooms: large pictures, with a line under each."""

from collections.abc import Callable, Sequence

from pentacade.games.imhotep.campaign import RoomEntry
from pentacade.games.imhotep.dialogs import ENDING, EPILOGUE, INTRODUCTION, TRIALS, Page
from pentacade.games.imhotep.rules.layout import Kind
from pentacade.games.imhotep.screens.common import (
    TERRACE_PX,
    draw_braziers,
    in_art_pixels,
    play_room,
    progress_of,
    tableau,
)
from pentacade.games.imhotep.screens.telling import Telling
from pentacade.games.imhotep.view.look import HEADING, TEXT, THEME, frame, frame_at
from pentacade.shell.campaign.medals import Medal
from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, clamp, wave
from pentacade.shell.game.context import GameContext
from pentacade.shell.texts import _

_WIDEST = 1100
_FADE_S = 0.5
_POSES = {"idle": (6, 3), "cheer": (2, 3), "down": (1, 1)}
_BREACH_PX = 150, -40
_BREACH_AT_S, _BLAST_S = 1.0, 0.7
_FRIENDS = {"cow": -150, "jackal": -94, "baboon": -46, "ptah": 44, "cat": 82, "beetle": 112}
_COUNT_PX = 68
_CAST_SHIFT_PX = 112
"""Out of doors the cast stands to the left, clear of the pyramid."""
_UPRIGHT_TALLY = _CAST_SHIFT_PX, -130, 1.8
"""Its place and zoom on an upright phone, where the picture is small and the sky is tall."""


class Story(Telling):
    """Pages of the story, turned one by one."""

    def __init__(
        self, context: GameContext, pages: Sequence[Page], then: Callable[[], object]
    ) -> None:
        super().__init__(context, len(pages))
        self._story, self._then = pages, then

    def text(self) -> str:
        return _(self._story[self.page].text)

    def finish(self) -> None:
        progress_of(self.context).note_told(self.name)
        self._then()

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self.write(elapsed_s)

    def draw_effects(self, canvas: Canvas) -> None:
        """Draw what moves on a page, from the middle of the tableau and in its pixels."""

    def draw_cast(self, canvas: Canvas, page: Page) -> None:
        if page.pose:
            canvas.sprite(
                frame(f"imhotep/{page.pose}", self.age_s, *_POSES[page.pose]), 0, TERRACE_PX
            )

    def draw_back(self, canvas: Canvas) -> None:
        page, stage = self._story[self.page], self.stage
        with tableau(canvas, page.tableau):
            self.draw_effects(canvas)
            with canvas.moved(0 if page.tableau == "sealed" else -_CAST_SHIFT_PX, 0):
                self.draw_cast(canvas, page)
        if self.page and page.tableau != self._story[self.page - 1].tableau:
            canvas.fill(stage.window, THEME.ground, clamp(1 - self.page_age_s / _FADE_S))
        width, height = min(_WIDEST, stage.width // 5 * 5 - 30), 240 if stage.portrait else 135
        bottom = stage.height - max(stage.height - 700, 0) / 5
        with in_art_pixels(
            canvas, Rect((stage.width - width) / 2, bottom - height, width, height)
        ) as box:
            canvas.panel("hud/panel", box)
            self.draw_text(canvas, box.grown(-18, -13).moved(0, 2))


class Introduction(Story):
    """The story before the first room."""

    name = "introduction"
    music = "theme"

    def __init__(self, context: GameContext, then: Callable[[], object]) -> None:
        super().__init__(context, INTRODUCTION, then)

    def turn(self) -> None:
        page = self.page
        super().turn()
        if self.page != page and INTRODUCTION[self.page].pose == "down":
            self.context.audio.play("door-close")

    def back(self) -> None:
        """Skips the first tutor too, so that play starts at once. The room's menu has him."""
        progress_of(self.context).take_lesson(Kind.SIMPLE)
        super().back()

    def draw_cast(self, canvas: Canvas, page: Page) -> None:
        if page.tableau == "sealed":
            canvas.sprite(frame("torch/1", self.age_s, 6, 10), 0, 18)
        elif page.tableau == "built":
            canvas.sprite(frame("tableau/fan-bearer", self.age_s, 4, 4), 104, TERRACE_PX)
            canvas.sprite(f"tableau/pharaoh-{min(self.page, 1)}", 68, TERRACE_PX)
        super().draw_cast(canvas, page)


class Ending(Story):
    """The story after the last room, with the player's totals."""

    name = "ending"
    music = "theme"

    def __init__(self, context: GameContext) -> None:
        super().__init__(context, ENDING, lambda: _to_the_title(context))

    def update(self, elapsed_s: float) -> None:
        if self.page == 0 and self.page_age_s < _BREACH_AT_S <= self.page_age_s + elapsed_s:
            self.context.audio.play("explosion")
        super().update(elapsed_s)

    def draw_effects(self, canvas: Canvas) -> None:
        if self.page == 0:
            draw_braziers(canvas, self.age_s)
            self._draw_breach(canvas, (self.page_age_s - _BREACH_AT_S) / _BLAST_S)

    def draw_cast(self, canvas: Canvas, page: Page) -> None:
        if not page.pose:
            return
        for name, x in _FRIENDS.items():
            flies = name == "beetle"
            sprite = frame(
                f"{name}/{'move' if flies else 'idle'}", self.age_s, 4, 12 if flies else 3
            )
            y = TERRACE_PX - flies * round(20 + 5 * wave(self.age_s, 1.6))
            canvas.sprite(sprite, x, y, stretch_x=1 if x < 0 else -1)
        super().draw_cast(canvas, page)
        if self.page == len(ENDING) - 1:
            _draw_tally(canvas, self.context, _("The End"), of_trials=False)

    def _draw_breach(self, canvas: Canvas, blown: float) -> None:
        if blown > 0:
            canvas.sprite("halo/large", *_BREACH_PX, tint=THEME.heading)
            canvas.sprite("tableau/breach", *_BREACH_PX)
        if 0 < blown < 1:
            canvas.sprite(frame_at("blast", blown, 9), *_BREACH_PX)


class TrialsStory(Story):
    """Why Imhotep goes back in, told before the first of the Architect's Trials."""

    name = "trials"
    music = "theme"

    def __init__(self, context: GameContext, then: Callable[[], object]) -> None:
        super().__init__(context, TRIALS, then)

    def draw_effects(self, canvas: Canvas) -> None:
        if TRIALS[self.page].tableau == "title":
            draw_braziers(canvas, self.age_s)

    def draw_cast(self, canvas: Canvas, page: Page) -> None:
        if page.tableau == "plan":
            canvas.sprite(frame("baboon/idle", self.age_s, 4, 3), 84, TERRACE_PX, stretch_x=-1)
        super().draw_cast(canvas, page)


class Epilogue(Story):
    """The story after the last trial, with the player's totals."""

    name = "epilogue"
    music = "level-9"

    def __init__(self, context: GameContext) -> None:
        super().__init__(context, EPILOGUE, lambda: _to_the_title(context))

    def draw_cast(self, canvas: Canvas, page: Page) -> None:
        super().draw_cast(canvas, page)
        if self.page == len(EPILOGUE) - 1:
            _draw_tally(canvas, self.context, _("Paid in full"), of_trials=True)


def enter_room(context: GameContext, entry: RoomEntry, mode: str) -> None:
    """Play a room. The story of the trials comes before the first that is entered."""
    if entry.is_a_trial and not progress_of(context).was_told(TrialsStory.name):
        context.screens.go(lambda: TrialsStory(context, lambda: play_room(context, entry, mode)))
    else:
        play_room(context, entry, mode)


def _to_the_title(context: GameContext) -> None:
    context.screens.go(context.title_screen)


def _draw_tally(canvas: Canvas, context: GameContext, heading: str, *, of_trials: bool) -> None:
    """Draws the scarabs and gold medals of the story's rooms, or of the trials with their pars."""
    progress = progress_of(context)
    rooms = [entry for entry in progress.entries if entry.is_a_trial == of_trials]
    counts = {
        "scarab-0": sum(progress.bests(entry).scarab for entry in rooms),
        "medal/gold": sum(progress.medal(entry) is Medal.GOLD for entry in rooms),
    }
    if of_trials:
        counts["hud/block"] = sum(map(progress.has_made_par, rooms))
    left = -_COUNT_PX * len(counts) // 2
    with canvas.moved(*_UPRIGHT_TALLY if canvas.stage.portrait else (0, 0)):
        canvas.sprite("title/logo", 0, -90)
        canvas.panel("hud/panel", Rect(left - 12, -42, 24 - 2 * left, 58))
        canvas.text(heading, 0, -24, HEADING, width=-2 * left)
        for place, (sprite, count) in enumerate(counts.items()):
            x = left + 12 + place * _COUNT_PX
            canvas.sprite(sprite, x, -3)
            canvas.text(f"{count}/{len(rooms)}", x + 12, -2, TEXT, LEFT)
