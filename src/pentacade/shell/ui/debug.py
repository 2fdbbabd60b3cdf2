"""The overlays for programmers: frame times and hit boxes."""

from collections import deque
from dataclasses import dataclass, field

from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.host.environment import Display
from pentacade.shell.ui.theme import GROUND

DEBUG_STYLE = TextStyle(22, 0xE0D8F8)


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
        canvas.text(text, box.left + 10, box.top + 20, DEBUG_STYLE, LEFT)
