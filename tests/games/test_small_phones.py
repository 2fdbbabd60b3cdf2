"""On small phones, nothing that a player needs is covered or cut."""

import math
from dataclasses import replace
from itertools import chain, combinations, islice, product, repeat

import pytest

from pentacade.catalogue import GAMES
from pentacade.games.asteroids.screens.play import AlleyPlay
from pentacade.games.asteroids.view.cockpit import fit_cockpit, places_on
from pentacade.games.roadhouse.game import GAME as ROADHOUSE
from pentacade.games.roadhouse.view.floor import Floor
from pentacade.games.roadhouse.view.layout import PAUSE_BUTTON
from pentacade.shell.app.launcher import _lay_out
from pentacade.shell.controls.devices import Device
from pentacade.shell.controls.touch import box_of
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Resized
from pentacade.shell.host.frame import BOX, TEXT
from pentacade.sim.input import Input
from tests.support.languages import WIDELY
from tests.support.legibility import in_pixels, layout_faults, overlap, top_screens_text
from tests.support.places import SHELL_PLACES
from tests.support.player import Player

PHONES = [
    Display(*(2 * side for side in sides), 2)
    for size in ((568, 320), (640, 360), (667, 375))
    for sides in (size, size[::-1])
]
LONG_NOTICE = "This is not a replay, a map or a backup; choose one of those instead. " * 3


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


@pytest.mark.parametrize("display", PHONES)
def test_asteroid_alleys_pause_button_is_clear_of_the_clock(display):
    stage, fluid = fit_cockpit(display), Stage.fluid(display)
    x, y, size = places_on(stage)["dial"]
    dial = in_pixels(stage, Rect.around(x, y, 300 * size, 300 * size))
    button = in_pixels(fluid, box_of(AlleyPlay.pause_button, fluid))
    assert math.dist((dial.x, dial.y), (button.x, button.y)) > (dial.width + button.width) / 2


def test_a_bar_of_the_tour_is_named_by_its_bill_only_where_that_hides_its_sign():
    player = Player(game="roadhouse", mode="tour", start=True)
    player.wait(0.6)
    assert "Suds & Duds" in player.texts()
    player.context.devices.last = Device.TOUCH
    player.frame([Resized(PHONES[2])], elapsed_s=0)
    assert "Suds & Duds" not in player.texts()


def test_a_seed_is_whole_on_the_narrowest_results():
    player = Player(PHONES[1], locale="pt_BR", game="asteroids", start=True, seed=8888888)
    player.app.playing.show_result()
    player.wait(0.3)
    assert "8888888" in player.texts()


@pytest.mark.parametrize("language", WIDELY)
def test_the_shells_texts_are_whole_on_a_phone_of_360_by_640(language):
    player, faults = Player(locale=language), []
    for name, arrive in SHELL_PLACES.items():
        arrive(player)
        player.wait(0.5)
        assert player.screen == name
        for display in PHONES[2:4]:
            player.frame([Resized(replace(display, insets_px=(0, 1, 0, 0)))], elapsed_s=0)
            faults += [f"{name}: {fault}" for fault in layout_faults(player.app)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", WIDELY)
def test_the_launchers_blurbs_stay_inside_their_strip(language):
    player = Player(locale=language)
    player.wait(1)
    launcher = player.context.screens.top
    for display, launcher.focus in product(PHONES, range(len(GAMES))):
        player.frame([Resized(display)], elapsed_s=0)
        strip = in_pixels(launcher.stage, _lay_out(launcher.stage).strip)
        lines = [each.box_px for each in top_screens_text(player.app)]
        for box in (each for each in lines if each.bottom > strip.top):
            assert strip.top + 16 < box.top < box.bottom < strip.bottom - 16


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


@pytest.mark.parametrize("game_id", ["asteroids", "imhotep", "monkey", "roadhouse"])
def test_no_button_of_the_results_needs_a_scroll_on_a_sideways_phone(game_id):
    player = Player(game=game_id, start=True, seed=5)
    play = player.app.playing
    for given in chain(islice(play.run.inputs_of(play.game.bot(play.setup)), 600), repeat(Input())):
        if play.run.over:
            break
        play.step(given)
    player.wait(3)
    results = player.context.screens.top
    for display in PHONES[::2]:
        player.frame([Resized(display)], elapsed_s=0)
        boxes = [widget.box for widget in results.placed()]
        assert len(boxes) == 5
        assert max(box.bottom for box in boxes) <= results.scroll_area.bottom + 1
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
