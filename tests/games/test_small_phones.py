"""On small phones, nothing that a player needs is covered or cut."""

import pytest

from pentacade.catalogue import GAMES
from pentacade.games.roadhouse.game import GAME as ROADHOUSE
from pentacade.games.roadhouse.view.floor import Floor
from pentacade.games.roadhouse.view.layout import PAUSE_BUTTON
from pentacade.shell.controls.devices import Device
from pentacade.shell.controls.touch import box_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Resized
from pentacade.shell.host.frame import BOX, TEXT
from tests.support.legibility import top_screens_text
from tests.support.player import Player

PHONES = [
    Display(*(2 * side for side in sides), 2)
    for size in ((568, 320), (640, 360), (667, 375))
    for sides in (size, size[::-1])
]
LONG_NOTICE = "This is not a replay, a map or a backup; choose one of those instead. " * 3


def in_pixels(stage, box):
    return Rect(*stage.to_pixels(*box[:2]), box.width * stage.scale, box.height * stage.scale)


def overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    return across > 2 and min(one.bottom, other.bottom) - max(one.top, other.top) > 2


def test_roadhouses_touch_controls_cover_no_floor_counter_or_portrait():
    player = Player(game="roadhouse", level="friday", start=True)
    player.context.devices.last = Device.TOUCH
    for display in PHONES:
        player.frame([Resized(display)], elapsed_s=0)
        layout, fluid = player.app.playing.view.layout, Stage.fluid(display)
        pause, *thumbs = (
            in_pixels(fluid, box_of(control, fluid)) for control in (PAUSE_BUTTON, *ROADHOUSE.touch)
        )
        needed = [each.box_px for each in top_screens_text(player.app)]
        needed.append(in_pixels(layout.room, Floor(fluid.portrait).box))
        assert not [box for box in needed for control in (pause, *thumbs) if overlap(box, control)]
        assert layout.hud.to_pixels(layout.top_right, 0)[0] <= pause.left + 1


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_long_notice_stays_inside_its_frame(game):
    context = Player(game=game.id).context
    context.notices.warn(LONG_NOTICE)
    context.notices.update(1, context.audio)
    for display in PHONES:
        canvas = Canvas(context.assets.bundle, Stage.fluid(display))
        context.notices.draw(canvas, display, context.theme)
        middle = Rect(*[command for command in canvas.commands if command[0] == BOX][4][2:6])
        fonts = {font.path: font for font in canvas.fonts.values()}
        texts = [command for command in canvas.commands if command[0] == TEXT]
        for line, (_kind, _number, x, y, *_rest) in zip(canvas.lines, texts, strict=True):
            width = fonts[line.font].width(line.text, line.size)
            assert middle.holds(x, y - line.size / 2)
            assert middle.holds(x + width - 1, y)
