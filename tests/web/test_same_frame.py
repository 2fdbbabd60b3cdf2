"""One frame, drawn by the desktop's painter and by the page's, gives one picture."""

import io
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat

from pentacade.catalogue import GAMES
from pentacade.shell.draw.canvas import Canvas
from pentacade.shell.draw.stage import Stage
from pentacade.shell.effects.particles import Burst, Particles
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import FocusChanged, Loaded, Resized
from pentacade.shell.host.frame import BOX, CLIP, RECT, SPRITE, VIEW, Frame
from pentacade.shell.host.requests import DefineSprites, Load, SpriteSource
from tests.shell.test_layers import two_signs
from tests.support.browser import IN_BROWSER, LAPTOP
from tests.support.player import Player
from tests.web.puppet import puppet

pytestmark = IN_BROWSER

DISPLAY = Display(LAPTOP.width, LAPTOP.height)
WHITE = 0xFFFFFF

# SDL's software renderer puts sprites on whole pixels and its letters are hinted, so edges differ.
# Squares of this size average that out, and still show a thing that is missing or out of place.
SQUARE_PX = 12
MOST_MEAN_DIFFERENCE = 3
MOST_SQUARE_DIFFERENCE = 70


@pytest.fixture(scope="module", params=["canvas", pytest.param("webgl", marks=pytest.mark.sweep)])
def host(request):
    with puppet(query=f"?renderer={request.param}") as host:
        yield host


def both_pictures(host, player, frame):
    loads = [each for each in player.requests if isinstance(each, Load) and each.kind != "sound"]
    sprites = [each for each in player.requests if isinstance(each, DefineSprites)]
    host.start()
    host.ask(*loads, *sprites)
    desktop = player.paint(frame)
    host.heard(Loaded, count=len(loads))
    host.send(replace(frame, sounds=[], requests=[]))
    browser = host.tab.screenshot()
    host.ask()  # or the page would go on painting it while the next test gets ready
    return desktop, browser


def assert_alike(desktop, browser, folder, most_square_difference=MOST_SQUARE_DIFFERENCE):
    difference = ImageChops.difference(desktop.reduce(SQUARE_PX), browser.reduce(SQUARE_PX))
    mean, worst = max(ImageStat.Stat(difference).mean), max(difference.tobytes())
    if mean > MOST_MEAN_DIFFERENCE or worst > most_square_difference:
        desktop.save(folder / "desktop.png")
        browser.save(folder / "browser.png")
        pytest.fail(f"they differ by {mean:.1f} on average and {worst} at worst; see {folder}")


def test_the_launcher_looks_the_same(host, tmp_path):
    player = Player(DISPLAY)
    player.wait(1)
    assert_alike(*both_pictures(host, player, player.layered_frame()), tmp_path)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_play_looks_the_same(host, game, tmp_path):
    player = Player(DISPLAY, game=game.id, start=True, seed=0)
    player.wait(1)
    assert_alike(*both_pictures(host, player, player.layered_frame()), tmp_path)


def test_an_oversampled_frame_is_the_same(host, tmp_path):
    player = Player(DISPLAY, game="bread", start=True)
    player.wait(1)
    frame = replace(player.layered_frame(), oversample=1.25)
    assert_alike(*both_pictures(host, player, frame), tmp_path)


def test_a_frame_with_no_commands_leaves_the_picture(host):
    host.send(
        Frame([(VIEW, 0, 0, 0, 1, 0, 0, 0, 0), (RECT, 0, 0, 0, 9, 9, 0, 1, WHITE)], [], [], [])
    )
    host.ask()
    assert host.tab.screenshot().getpixel((4, 4)) == (255, 255, 255)


def test_every_flip_turn_tint_and_clip_is_the_same(host, tmp_path):
    card = Image.new("RGBA", (64, 64), "#2050e0")
    pen = ImageDraw.Draw(card)
    pen.rectangle((0, 0, 40, 20), "#ffffff")
    pen.rectangle((0, 21, 20, 50), "#f02020")
    pen.rectangle((32, 32, 63, 63), "#20202080")
    card.save(png := io.BytesIO(), "PNG")
    player = Player(DISPLAY)
    player.context.ask(Load("card.png", "image", data=png.getvalue()))
    (sprite,) = player.context.assets.define(
        SpriteSource("card.png", 0, 0, 64, 64, 16, 24, 1, True)
    )
    player.frame()
    commands = [(VIEW, 0, 10, 20, 1.5, 0, 0, 0, 0), (RECT, 0, 0, 0, 620, 330, 0, 1, 0x608060)]
    for step in range(8):
        x, across, down = 10 + 75 * step, (-0.7, 0.7)[step % 2], (-0.6, 0.8)[step // 2 % 2]
        commands += [
            (BOX, sprite.id, x, 10, 70, 50, step, 1, WHITE),
            (SPRITE, sprite.id, x + 35, 120, across, down, 40 * step, 1, WHITE),
            (CLIP, step % 2, x + 10, 190, 30, 40, 0, 0, 0),
            (SPRITE, sprite.id, x + 16, 204, 1, 1, 0, 1 - step / 10, 0xFFC040),
            (CLIP, 0, 0, 0, 0, 0, 0, 0, 0),
            (RECT, 0, x, 270, 60.5, 40, 0, step / 7, 0x10E0F0),
        ]
    pictures = both_pictures(host, player, Frame(commands, [], [], []))
    assert_alike(*pictures, tmp_path, most_square_difference=35)


def test_layers_are_moved_faded_and_nested_alike(host, tmp_path):
    player = Player(DISPLAY)
    canvas = Canvas(player.context.assets.bundle, Stage.fluid(DISPLAY))
    for step in range(4):
        canvas.layer(two_signs, "Play", x=90.3 * step, y=200 * step, zoom=1 + step / 2, alpha=0.9)
    frame = canvas.frame([], [])
    assert_alike(*both_pictures(host, player, frame), tmp_path)


def test_particles_fly_fade_and_die_alike(host, tmp_path):
    player = Player(DISPLAY)
    canvas = Canvas(player.context.assets.bundle, Stage.fluid(DISPLAY))
    stars = Burst("fx/star", 40, (0xFFC040, 0x40C0FF), (200, 700), life_s=(0.2, 2), scale=(2, 3))
    for x, burst in (400, stars), (1200, replace(stars, gravity=900, spin=300, end_scale=2)):
        particles = Particles(Random(x))
        particles.burst(burst, x, 350)
        particles.draw(Canvas(player.context.assets.bundle, canvas.stage))
        particles.update(0.24)
        particles.draw(canvas)
    assert 60 < len(canvas.flattened().commands) - 1 < len(canvas.particles)
    assert_alike(*both_pictures(host, player, canvas.frame([], [])), tmp_path)


LOSE = "(window.lose = game.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()"


@pytest.mark.sweep
@pytest.mark.parametrize("renderer", ["webgl", "canvas"], ids=["given back", "lost for good"])
def test_the_picture_survives_a_lost_context(renderer, tmp_path):
    player = Player(DISPLAY, game="asteroids", start=True, seed=0)
    frame = player.layered_frame()
    with puppet(query="?renderer=webgl") as host:
        desktop, _before = both_pictures(host, player, frame)
        host.page.evaluate(LOSE)
        assert FocusChanged(False) in host.heard(FocusChanged)
        host.send(replace(frame, sounds=[], requests=[]))
        if renderer == "webgl":
            host.page.evaluate("lose.restoreContext()")
        host.heard(Resized)
        host.tab.frames(3)
        assert host.page.evaluate("game.dataset.renderer") == renderer
        assert_alike(desktop, host.tab.screenshot(), tmp_path)
