"""The console and log on the backquote key. It runs named commands, never Python."""

import re
import textwrap

from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import ease_out
from pentacade.shell.game import Cheat
from pentacade.shell.game.context import GameContext
from pentacade.shell.host.events import HostEvent, Pressed, TextEdited, WheelTurned
from pentacade.shell.host.requests import EditText, StopEditing
from pentacade.shell.ui.context import Context
from pentacade.shell.ui.debug import DEBUG_STYLE
from pentacade.shell.ui.screen import Screen
from pentacade.shell.ui.theme import GROUND
from pentacade.sim.errors import InputError
from pentacade.sim.input import Input
from pentacade.sim.units import clamp

_LINE_HEIGHT, _LINES = 30, 12
_MAX_CHARACTERS, _LINE_CHARACTERS = 80, 100
_HELP = (
    "frames: show or hide frame times",
    "boxes: show or hide hit boxes",
    "go LEVEL: play that level, as an assisted run",
    "state: log the run's summary",
    "clear: empty the log",
)


class Console(Screen):
    """The log and a prompt, over any screen. It is for programmers, so it is English only."""

    name = "console"
    hides_below = False
    typing = True

    def __init__(self, context: Context, open_game: GameContext | None) -> None:
        super().__init__(context)
        self._game = open_game
        self._typed = ""
        self._last = ""
        self._lines_back = 0

    @staticmethod
    def may_open(context: Context) -> bool:
        """Whether it can open now: not over a screen that waits for a key, text or files."""
        top = context.screens.top
        return not (top.typing or top.is_loading or context.screens.changing)

    def on_top(self) -> None:
        self._set_text("")

    def on_covered(self) -> None:
        self.context.ask(StopEditing())

    def handle(self, event: HostEvent) -> None:
        match event:
            case Pressed("Backquote" | "Escape" | "PadB"):
                self.context.screens.pop()
            case Pressed("Enter" | "NumpadEnter") if self._typed.strip():
                self._last = self._typed
                self._set_text("")
                self._submit(self._last)
            case Pressed("ArrowUp"):
                self._set_text(self._last)
            case TextEdited(text):
                self._typed = text.replace("`", "")
            case WheelTurned(notches):
                oldest = max(len(self.context.log) - _LINES, 0)
                self._lines_back = clamp(self._lines_back - round(notches), 0, oldest)

    def draw(self, canvas: Canvas) -> None:
        height, window = (_LINES + 2) * _LINE_HEIGHT, self.stage.window
        top = height * (ease_out(self.age_s / 0.15) - 1)
        canvas.fill(window._replace(height=top + height - window.top), GROUND, 0.92)
        end = len(self.context.log) - self._lines_back
        shown, width = list(self.context.log)[:end][-_LINES:], self.stage.width - 40
        for number, line in enumerate(shown, _LINES + 1 - len(shown)):
            canvas.text(
                line, 20, top + (number - 0.4) * _LINE_HEIGHT, DEBUG_STYLE, LEFT, width=width
            )
        prompt = f"> {self._typed}_" if self._typed else "> type help"
        style = DEBUG_STYLE._replace(colour=0xFFC870)
        alpha = 1 if self._typed else 0.6
        canvas.text(prompt, 20, top + height - 26, style, LEFT, width=width, alpha=alpha)

    def _set_text(self, text: str) -> None:
        self._typed = text
        self.context.ask(EditText(text, _MAX_CHARACTERS))

    def _submit(self, line: str) -> None:
        self._lines_back = 0
        self.context.log.append(f"> {line}")
        try:
            self.context.log.extend(self._run(line.lower().split()))
        except InputError as error:
            self.context.log.extend(
                textwrap.wrap(str(error), _LINE_CHARACTERS, break_on_hyphens=False)
            )

    def _run(self, words: list[str]) -> list[str]:
        context, game = self.context, self._game
        playing = game.playing if game else None
        cheats = {cheat.name: cheat for cheat in game.game.cheats} if game else {}
        match words:
            case ["help"]:
                return [*_HELP, *map(_usage, cheats.values())]
            case ["frames"]:
                context.debug.frame_graph = not context.debug.frame_graph
            case ["boxes"]:
                context.debug.hit_boxes = not context.debug.hit_boxes
            case ["clear"]:
                context.log.clear()
            case ["state"] if playing:
                return [f"{key}: {value}" for key, value in playing.run.summary().items()]
            case ["go", level] if game:
                mode = playing.setup.mode if playing else None
                setup = game.game.setup(level, mode, game.fresh_seed(), assists=("console",))
                game.play(setup)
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
