"""The console and log on the backquote key. It runs named commands, never Python."""

import re
import textwrap
from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect, ease_out
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.game import Cheat
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import HostEvent, Pressed, TextEdited, WheelTurned
from pentacade.shell.host.requests import EditText, StopEditing
from pentacade.shell.screen import Screen
from pentacade.shell.ui.theme import GROUND
from pentacade.sim.errors import InputError
from pentacade.sim.input import Input
from pentacade.sim.units import clamp

if TYPE_CHECKING:
    from pentacade.shell.app import App

_STYLE = TextStyle(22, 0xE0D8F8)
_LINE_HEIGHT, _LINES = 30, 12
_MAX_CHARACTERS, _LINE_CHARACTERS = 80, 100
_HELP = (
    "frames: show or hide frame times",
    "boxes: show or hide hit boxes",
    "go LEVEL: play that level, as an assisted run",
    "state: log the run's summary",
    "clear: empty the log",
)


@dataclass(slots=True)
class Debug:
    """The overlays that the console switches on."""

    hit_boxes: bool = False
    frame_graph: bool = False
    frame_times_s: deque[float] = field(default_factory=lambda: deque(maxlen=120))

    def draw(self, canvas: Canvas, display: Display) -> None:
        if not self.frame_graph:
            return
        canvas.use(stage := Stage.fluid(display))
        times_ms = [seconds * 1000 for seconds in self.frame_times_s]
        box = Rect(16, stage.height - 136, 360, 120)
        canvas.fill(box, GROUND, 0.8)
        for number, time_ms in enumerate(times_ms):
            height = min(time_ms * 2, 80)
            bar = Rect(box.left + 3 * number, box.bottom - height, 2, height)
            canvas.fill(bar, 0xFF6060 if time_ms > 20 else 0x60E090)
        text = f"mean {sum(times_ms) / len(times_ms):.0f} ms, worst {max(times_ms):.0f} ms"
        canvas.text(text, box.left + 10, box.top + 20, _STYLE, LEFT)


class Console(Screen):
    """It is a programmer's tool, so it speaks English only."""

    name = "console"
    hides_below = False
    typing = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._typed = ""
        self._last = ""
        self._lines_back = 0

    @staticmethod
    def may_open(app: "App") -> bool:
        """Not over a screen that is waiting for a key or for text."""
        top = app.screens.top
        return not (top.typing or top.name in ("boot", "loading") or app.screens.changing)

    def on_top(self) -> None:
        self._set_text("")

    def on_covered(self) -> None:
        self.app.ask(StopEditing())

    def handle(self, event: HostEvent) -> None:
        match event:
            case Pressed("Backquote" | "Escape" | "PadB"):
                self.app.screens.pop()
            case Pressed("Enter" | "NumpadEnter") if self._typed.strip():
                self._last = self._typed
                self._set_text("")
                self._submit(self._last)
            case Pressed("ArrowUp"):
                self._set_text(self._last)
            case TextEdited(text):
                self._typed = text.replace("`", "")
            case WheelTurned(notches):
                oldest = max(len(self.app.log) - _LINES, 0)
                self._lines_back = clamp(self._lines_back - round(notches), 0, oldest)

    def draw(self, canvas: Canvas) -> None:
        height, window = (_LINES + 2) * _LINE_HEIGHT, self.stage.window
        top = height * (ease_out(self.age_s / 0.15) - 1)
        canvas.fill(window._replace(height=top + height - window.top), GROUND, 0.92)
        end = len(self.app.log) - self._lines_back
        shown, width = list(self.app.log)[:end][-_LINES:], self.stage.width - 40
        for number, line in enumerate(shown, _LINES + 1 - len(shown)):
            canvas.text(line, 20, top + (number - 0.4) * _LINE_HEIGHT, _STYLE, LEFT, width=width)
        prompt = f"> {self._typed}_" if self._typed else "> type help"
        style = _STYLE._replace(colour=0xFFC870)
        alpha = 1 if self._typed else 0.6
        canvas.text(prompt, 20, top + height - 26, style, LEFT, width=width, alpha=alpha)

    def _set_text(self, text: str) -> None:
        self._typed = text
        self.app.ask(EditText(text, _MAX_CHARACTERS))

    def _submit(self, line: str) -> None:
        self._lines_back = 0
        self.app.log.append(f"> {line}")
        try:
            self.app.log.extend(self._run(line.lower().split()))
        except InputError as error:
            self.app.log.extend(textwrap.wrap(str(error), _LINE_CHARACTERS, break_on_hyphens=False))

    def _run(self, words: list[str]) -> list[str]:
        app, playing = self.app, self.app.playing
        cheats = {cheat.name: cheat for cheat in app.game.cheats} if app.game else {}
        match words:
            case ["help"]:
                return [*_HELP, *map(_usage, cheats.values())]
            case ["frames"]:
                app.debug.frame_graph = not app.debug.frame_graph
            case ["boxes"]:
                app.debug.hit_boxes = not app.debug.hit_boxes
            case ["clear"]:
                app.log.clear()
            case ["state"] if playing:
                return [f"{key}: {value}" for key, value in playing.run.summary().items()]
            case ["go", level] if app.game:
                mode = playing.setup.mode if playing else None
                setup = app.game.setup(level, mode, app.fresh_seed(), assists=("console",))
                app.play(setup)
            case [name, *arguments] if playing and name in cheats:
                if not re.fullmatch(cheats[name].pattern, " ".join(arguments)):
                    return ["Nothing was done. The command is:", _usage(cheats[name])]
                if playing.run.over or playing.watching:
                    return ["That needs a run of your own that has not ended."]
                playing.step(Input(command=" ".join(words)))
                return ["Sent to the rules. This run now counts as assisted."]
            case _:
                return ["That is no command here; type help for a list."]
        return []


def _usage(cheat: Cheat) -> str:
    return f"{cheat.name} {cheat.arguments}".strip() + f": {cheat.help}"
