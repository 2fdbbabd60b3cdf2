import io

import pytest
from PIL import Image

from pentacade.shell.draw.canvas import LEFT, Canvas
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.draw.pictures import Picture
from pentacade.shell.draw.stage import Stage
from pentacade.shell.draw.text import TextStyle
from pentacade.shell.host.environment import Display
from pentacade.shell.host.requests import Load, SpriteSource
from tests.support.player import Player
from tests.support.toy import TOY

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


class Easel:
    """A canvas on a host of its own, with a 16 px picture: red, green; blue, white."""

    def __init__(self, folder, display, size):
        quarters = Image.new("RGB", (2, 2))
        quarters.putdata([RED, GREEN, BLUE, WHITE])
        quarters.resize((16, 16), Image.NEAREST).save(folder / "quarters.png")
        self.host = Player(display, games=[TOY])
        self.picture = Picture(self.host.app.context.assets, [folder / "quarters.png"])
        self.host.settle()
        self.canvas = Canvas(self.host.app.context.assets.bundle, Stage.fixed(display, *size))

    def painted(self):
        canvas = self.canvas
        self.host.frame()
        return self.host.paint(canvas.frame([], []))

    def corners(self):
        image = self.painted()
        return [image.getpixel((x, y)) for y in (10, 90) for x in (10, 90)]


@pytest.fixture
def easel(tmp_path):
    return Easel(tmp_path, Display(100, 100), (100, 100))


@pytest.mark.parametrize("size", [(1367, 769), (911, 533), (333, 777)])
def test_no_line_shows_between_tiles_at_odd_sizes(tmp_path, size):
    easel = Easel(tmp_path, Display(*size), (1600, 900))
    red_tile = easel.picture.cut((0, 0, 8, 8))
    with easel.canvas.moved(-13.37, -41.3):
        for row in range(13):
            for column in range(21):
                easel.canvas.box(red_tile, (column * 80, row * 80, 80, 80))
    stage = easel.canvas.stage
    inside = easel.painted().crop((*stage.to_pixels(4, 4), *stage.to_pixels(1596, 896)))
    (least_red, _), (_, most_green), (_, most_blue) = inside.getextrema()
    assert (least_red > 250, most_green, most_blue) == (True, 0, 0)


def brightest(colours):
    return [tuple(255 * (part > 128) for part in colour) for colour in colours]


@pytest.mark.parametrize(
    ("flips", "corners"),
    [
        (0, [RED, GREEN, BLUE, WHITE]),
        (4, [GREEN, RED, WHITE, BLUE]),
        (2, [BLUE, WHITE, RED, GREEN]),
        (1, [RED, BLUE, GREEN, WHITE]),
        (5, [BLUE, RED, WHITE, GREEN]),
        (3, [GREEN, WHITE, RED, BLUE]),
    ],
)
def test_a_box_flips_as_tiled_does(easel, flips, corners):
    easel.canvas.box(easel.picture.cut((0, 0, 16, 16)), (0, 0, 100, 100), flips=flips)
    assert brightest(easel.corners()) == corners


def test_a_sprite_turns_clockwise_about_its_origin(easel):
    easel.canvas.sprite(easel.picture.cut((0, 0, 16, 16), (0, 16)), 0, 0, 100 / 16, angle=90)
    assert brightest(easel.corners()) == [BLUE, RED, WHITE, GREEN]


def test_a_clip_hides_without_moving_anything(easel):
    with easel.canvas.clipped(Rect(50, 50, 500, 500)):
        easel.canvas.box(easel.picture.cut((0, 0, 16, 16)), (0, 0, 100, 100))
    assert brightest(easel.corners()) == [(0, 0, 0)] * 3 + [WHITE]


@pytest.mark.parametrize("size", [11, 17, 21, 40])
def test_text_is_as_wide_as_the_shell_measured_it(tmp_path, size):
    easel = Easel(tmp_path, Display(1600, 100), (1600, 100))
    text, style = "Export your progress in Settings to keep it, little by little", TextStyle(size)
    easel.canvas.text(text, 0, 50, style, LEFT)
    right = easel.painted().getbbox()[2]
    assert right == pytest.approx(easel.canvas.text_width(text, style), rel=0.015)


def test_a_tall_picture_is_whole_from_top_to_bottom(tmp_path):
    tall = Image.linear_gradient("L").resize((8, 200)).convert("RGB")
    tall.save(tmp_path / "tall.png")
    easel = Easel(tmp_path, Display(8, 200), (8, 200))
    picture = Picture(easel.host.app.context.assets, [tmp_path / "tall.png"], smooth=False)
    easel.host.settle()
    easel.canvas.box(picture.cut((0, 0, 8, 200)), (0, 0, 8, 200))
    assert easel.painted().tobytes() == tall.tobytes()


def test_sprites_of_one_sheet_are_blended_unless_nothing_shows_through_them(easel):
    sheet = Image.new("RGBA", (256, 128), RED)
    sheet.paste((0, 0, 0, 0), (160, 32, 224, 96))
    sheet.save(data := io.BytesIO(), "PNG")
    assets, canvas = easel.host.app.context.assets, easel.canvas
    solid, holed = assets.define(
        *(SpriteSource("sheet.png", left, 0, 128, 128, 0, 0, 1, False) for left in (0, 128))
    )
    assets.load_for_game(Load("sheet.png", "image", data=data.getvalue()))
    canvas.fill(Rect(0, 0, 100, 100), 0x0000FF)
    canvas.box(solid, (0, 0, 20, 20))
    canvas.box(holed, (80, 0, 20, 20))
    canvas.box(solid, (0, 80, 20, 20), alpha=0.2)
    assert brightest(easel.corners()) == [RED, BLUE, BLUE, BLUE]
