"""What `pentacade.api` promises: its names, what a game gets unasked, and its files."""

import json

import pytest

from pentacade.api import GameError, Simulation
from pentacade.shell.assets import PACKAGE_FOLDER
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host import events
from pentacade.shell.host.frame import PlayEffect, PlayMusic
from tests.support.making import ACORNS, BRICKS, ROOT, WAV, Maker, png, write_game
from tests.support.player import DISPLAYS, PHONE_SIDEWAYS

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def labels(maker):
    return [widget.label for widget in maker.context.screens.top.placed()]


def test_a_bare_game_has_results_a_top_ten_replays_and_a_daily_that_are_kept(tmp_path):
    step = "s.x += math.sin(0.1); run.score += 7\nif run.ticks == 9: run.win()"
    maker = Maker(write_game(tmp_path, step=step))
    assert labels(maker) == ["Play", "Daily", "Top ten", "Settings", "Quit"]
    maker.click("Daily")
    maker.press("Enter")
    maker.wait(2.5)
    assert (maker.screen, "You win!" in maker.texts()) == ("result", True)

    again = Maker(tmp_path, stored=maker.stored)
    [entry] = again.game.scores("normal").entries()
    assert entry.score == again.game.daily.best == 70
    assert "Pentacade" not in again.game.daily.line()
    again.send(events.FileOffered("run.json", maker.stored[f"replays/{entry.replay}.json"]))
    again.wait(0.5)
    again.press("Enter")
    again.wait(0.5)
    assert (again.screen, again.summary) == ("replay", maker.summary)


def test_a_game_without_a_score_has_no_top_ten(tmp_path):
    maker = Maker(write_game(tmp_path, step="run.lose()", options="scored=False"))
    assert labels(maker) == ["Play", "Settings", "Quit"]
    maker.click("Play")
    maker.wait(1.6)
    assert "Game over" in maker.texts()
    assert "Top ten" not in labels(maker)


def test_keys_a_pad_and_touch_all_reach_the_step(tmp_path):
    options = '["left", "right", Control("action", "Fire", keys=["KeyF"])]'
    write_game(tmp_path, step="s.x += run.pressed('action')", options=options)
    maker = Maker(tmp_path, PHONE_SIDEWAYS, start=True)
    maker.press("KeyF", "PadA", "Space")
    assert maker.state.x == 2
    button, stage = maker.game.game.touch[-1], Stage.fluid(PHONE_SIDEWAYS)
    place = stage.to_pixels(button.x % stage.width, button.y % stage.height)
    maker.send(events.PointerDown(*place, 1), events.PointerUp(*place, 1))
    assert maker.state.x == 3


def test_settings_offer_its_controls_and_nothing_that_it_lacks(tmp_path):
    maker = Maker(write_game(tmp_path, options='[Control("jump", "Flap")]'), start=True)
    maker.press("Escape")
    maker.click("Settings")
    assert not any("ghost" in label for label in labels(maker))
    for label, shown, hidden in (
        ("Controls", "Flap", "Left"),
        ("Assists", "Game speed", "Invincibility"),
        ("About", "made with Pentacade", "our own"),
    ):
        maker.click(label)
        assert (shown in maker.words, hidden in maker.words) == (True, False)
        maker.press("Escape")


def test_a_tap_within_one_frame_is_a_press_and_then_a_release_where_the_camera_looks(tmp_path):
    start = "s.x = []; run.camera.jump_to(1640, 360)"
    step = "p = run.pointer\nif p.pressed or p.released: s.x.append((p.x, p.y, p.held))"
    write_game(tmp_path, start=start, step=step, options="pointer=True")
    maker = Maker(tmp_path, PHONE_SIDEWAYS, start=True)
    maker.click_at(200, 300, finger=1)
    maker.wait(0.1)
    assert maker.state.x == [(1200, 300, True), (1200, 300, False)]


def test_pictures_frames_shapes_and_the_camera_land_where_the_reference_says(tmp_path):
    draw = """
        screen.fill("#000")
        screen.sprite(Sheet("two", 2), 1100, 100, frame=1)
        screen.sprite("art/sharp", 1200, 100)
        screen.sprite("two", 1300, 100, flip_x=True)
        screen.rect(Rect(1000, 200, 100, 100), (0, 255, 0), radius=40)
        screen.circle(1200, 250, 30, "#0f0")
        screen.line((1300, 200), (1400, 300), "#00ff00", width=8)
        with screen.fixed():
            screen.sprite("two", 500, 100)
    """
    files = {"two.png": png("red", "blue"), "art/sharp@2x.PNG": png("red")}
    write_game(tmp_path, files, start="run.camera.jump_to(1640, 360)", draw=draw)
    picture, black = Maker(tmp_path, start=True).screenshot(), (0, 0, 0)
    expected = {
        (100, 100): BLUE,
        (203, 100): RED,
        (208, 100): black,
        (290, 100): BLUE,
        (50, 202): GREEN,
        (2, 202): black,
        (225, 250): GREEN,
        (228, 278): black,
        (350, 250): GREEN,
        (350, 270): black,
        (490, 100): RED,
    }
    assert {place: picture.getpixel(place) for place in expected} == expected


def test_sounds_music_fonts_and_effects_need_no_manifest(tmp_path):
    font = next(PACKAGE_FOLDER.glob("shell/assets/fonts/*.ttf")).read_bytes()
    files = {"ping.wav": WAV.read_bytes(), "music.wav": WAV.read_bytes(), "mine.ttf": font}
    step = "run.sound('ping'); run.popup('Hey', 9, 9); run.burst(9, 9, picture='dot'); run.shake()"
    draw = "screen.text('Héllo', 99, 99, font='mine')"
    write_game(tmp_path, files | {"dot.png": png("red")}, step=step, draw=draw)
    maker = Maker(tmp_path, start=True)
    maker.wait(0.05)
    heard = {(type(each), getattr(each, "path", "")) for each in maker.sounds}
    assert {
        (PlayEffect, str(tmp_path / "ping.wav")),
        (PlayMusic, str(tmp_path / "music.wav")),
    } <= heard
    fonts = {line.text: line.font for line in maker.look().lines}
    assert (fonts["Héllo"], "Hey" in fonts) == (str(tmp_path / "mine.ttf"), True)
    assert maker.app.playing.view.screen_effects.offset != (0, 0)


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        (
            {"draw": "screen.sprite('Bal', 0, 0)"},
            "no picture 'Bal'; did you mean 'ball'?",
        ),
        ({"draw": "screen.sprite('twin', 0, 0)"}, "could be a/twin.png or b/twin.png"),
        ({"draw": "screen.sprite('torn', 0, 0)"}, "torn.png is damaged"),
        ({"draw": "screen.sprite(Sheet('ball', 3), 0, 0)"}, "is not 3 by 1 equal frames"),
        ({"draw": "screen.sprite(Sheet('ball', 2), 0, 0, frame=2)"}, "use 0 to 1"),
        ({"draw": "screen.text('a', 0, 0, font='titel')"}, "did you mean 'title'?"),
        ({"draw": "screen.fill('red')"}, "'red' is not a colour"),
        ({"step": "run.sound('pong')"}, "no sound 'pong'; did you mean 'ping'?"),
        ({"step": "Rect(0, 0, 1, 1).center_x"}, "did you mean 'centre_x'?"),
        ({"step": "run.held('action')"}, "add it to the controls"),
        ({"step": "run.pointer"}, "add pointer=True"),
        ({"step": "run.burst(math.nan, 0)"}, "nan cannot be a place"),
        ({"options": "[Control('jump', keys=['F'])]"}, "There is no free key 'F'"),
        ({"options": "['fire']"}, "There is no control 'fire'; choose from"),
    ],
)
def test_a_wrong_name_or_value_is_explained(tmp_path, parts, said):
    files = dict.fromkeys(["ball.png", "wall.png", "a/twin.png", "b/twin.png"], png("red"))
    maker = Maker(
        write_game(tmp_path, files | {"torn.png": "?", "ping.wav": ""}, **parts), start=True
    )
    maker.wait(0.05)
    assert said in maker.words


def test_a_game_that_changes_a_clone_leaves_the_first_alone(tmp_path):
    write_game(tmp_path, start="s.x = []", step="s.x.append(run.random.random())")
    maker = Maker(tmp_path, start=True)
    twin = maker.app.playing.run.world.clone()
    maker.wait(1 / 60)
    assert (twin.state.x, len(maker.state.x)) == ([], 1)


def test_a_maps_classes_layers_and_objects_are_read_and_drawn(tmp_path):
    tileset = {"firstgid": 1, "image": "C:/gone/tiles.png", "imagewidth": 40, "imageheight": 20}
    tileset |= {"tilewidth": 20, "tileheight": 20, "tiles": [{"id": 1, "type": "Lava"}]}
    grid = {"type": "tilelayer", "width": 2, "height": 2}
    coin = {"id": 1, "type": "coin", "x": 20, "y": 0, "width": 10, "height": 10}
    layers = [
        grid | {"name": "Solid", "data": [0, 0, 1, 0]},
        grid | {"name": "front", "data": [0, 0, 0, 2]},
        {"type": "objectgroup", "name": "things", "objects": [coin]},
    ]
    level = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 20}
    level |= {"tileheight": 20, "layers": layers, "tilesets": [tileset]}
    files = {"maps/one.tmj": json.dumps(level), "tiles.png": png("red", "blue")}
    draw = "screen.fill('#0f0'); screen.tiles(s.x, 'front')"
    write_game(tmp_path, files, start="s.x = run.load_map('one', 100)", draw=draw)
    maker = Maker(tmp_path, start=True)
    level, picture = maker.state.x, maker.screenshot()
    assert (level.is_solid(50, 150), level.is_solid(150, 150)) == (True, False)
    assert (level.kind_at(150, 150), level.objects("coin")[0].box.right) == ("lava", 150)
    assert (picture.getpixel((50, 150)), picture.getpixel((150, 150))) == (GREEN, BLUE)


def test_a_wrong_script_is_a_game_error(tmp_path):
    with pytest.raises(GameError, match="line 1"):
        Simulation(write_game(tmp_path)).play("5 sideways")


@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_the_examples_draw_on_every_display(display):
    for folder in BRICKS, ACORNS:
        maker = Maker(folder, display, start=True)
        maker.wait(0.1)
        assert (maker.summary["ticks"], "0" in maker.texts()) == (6, True)
        assert "game.py" not in maker.words


def test_the_platformer_can_be_won_with_every_acorn():
    game = Simulation(ACORNS)
    game.play((ROOT / "tests/maker/acorns.txt").read_text())
    assert (game.outcome, game.state.acorns, game.state.lives) == ("won", [], 3)
