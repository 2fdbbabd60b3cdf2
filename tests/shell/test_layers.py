"""Recorded layers: drawn once, shown many times, and never stale."""

import json

import pytest

from pentacade.hosts.web.wire import FrameWriter
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.layers import LayerCache, StaleLayerError
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Resized
from pentacade.shell.texts import _
from pentacade.shell.ui.screen import Screen
from tests.support.player import LAPTOP, Player
from tests.support.toy import TOY

CALLS = []


def sign(canvas, words):
    CALLS.append(words)
    canvas.fill(Rect(0, 0, canvas.stage.width / 8, 40), 0x3050A0, 0.8)
    canvas.text(_(words), 100, 20, TextStyle(outline=2))


def two_signs(canvas, words):
    canvas.sprite("icon/clock", 20, 90, tint=0xFFC040)
    canvas.layer(sign, words, x=50.5, y=10, zoom=1.5, alpha=0.5)
    with canvas.moved(7, 100), canvas.faded(0.7):
        canvas.layer(sign, "Quit")


class Showing(Screen):
    def __init__(self, player, draw):
        super().__init__(player.context)
        self.draw = draw
        player.context.screens.cut(self)


@pytest.fixture
def player():
    CALLS.clear()
    player = Player(games=[TOY])
    player.app.layers.is_checked = False
    return player


def test_a_layer_is_recorded_once_for_each_set_of_arguments(player):
    for words in "Play", "Play", "Quit", "Play":
        Showing(player, lambda canvas, words=words: canvas.layer(sign, words))
        assert player.texts() == [words]
    assert CALLS == ["Play", "Quit"]


def test_a_layer_follows_the_language_and_the_display(player):
    Showing(player, lambda canvas: canvas.layer(sign, "Settings"))
    before = player.look()
    player.context.settings.language = "fr"
    player.wait(0.1)
    assert player.texts() == [_("Settings")] != ["Settings"]
    wide = player.frame([Resized(Display(2 * LAPTOP.width_px, LAPTOP.height_px))])
    assert max(each[4] for each in wide.commands) == 2 * max(each[4] for each in before.commands)


def test_layers_paint_what_their_commands_would(player):
    Showing(player, lambda canvas: canvas.layer(two_signs, "Play", x=30, y=40, zoom=2, alpha=0.9))
    frame = player.layered_frame()
    layered, flat = player.paint_each([frame, frame.flattened()])
    assert layered.getbbox()
    assert layered.tobytes() == flat.tobytes()


def test_what_could_go_stale_is_refused(player):
    canvas = Canvas(player.context.assets.bundle, Stage.fluid(LAPTOP))
    for draw in Showing(player, None).handle, lambda canvas: None:
        with pytest.raises(TypeError, match="module's function"):
            canvas.layer(draw)
    with pytest.raises(TypeError, match="unhashable"):
        canvas.layer(sign, ["Play"])


def tally(canvas):
    CALLS.append("tally")
    canvas.text(str(len(CALLS)), 0, 0, TextStyle())


def test_a_checked_layer_that_reads_more_than_its_arguments_is_caught(player):
    cache = LayerCache()
    cache.is_checked = True
    canvas = Canvas(player.context.assets.bundle, Stage.fluid(LAPTOP), cache)
    canvas.layer(tally)
    with pytest.raises(StaleLayerError, match="tally"):
        canvas.layer(tally)


def test_the_page_gets_a_layer_once_and_is_told_when_it_is_dead(player):
    cache, writer = LayerCache(), FrameWriter()

    def news(conditions):
        cache.start_frame(conditions)
        canvas = Canvas(player.context.assets.bundle, Stage.fluid(LAPTOP), cache)
        canvas.layer(two_signs, "Play")
        packet = writer.write(canvas.frame([], []))
        return json.loads(packet[8 + 72 * len(canvas.commands) :] or "{}")

    first = [number for number, _commands, _lines in news("old")["layers"]]
    assert (len(first), news("old")) == (3, {})
    assert sorted(news("new")["dead_layers"]) == sorted(first)


def test_an_area_on_a_grid_holds_its_view_and_seldom_changes():
    views = [Rect(x - 333.3, x / 3, 1600, 900) for x in range(1000)]
    for view in views:
        area = view.on_grid(320)
        assert area.holds(view.left, view.top)
        assert area.holds(view.right, view.bottom)
    assert len({view.on_grid(320) for view in views}) <= 6
