"""A maker's own pictures, sounds, name and recipes."""

import json
import shutil
import wave

import pytest
from PIL import Image

from pentacade.edition.record import choose_edition
from pentacade.games.bread.campaign import open_pack
from pentacade.games.bread.game import GAME
from pentacade.hosts.web.build.page import manifest
from pentacade.shell.app.loading import Loading
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import FileOffered
from pentacade.shell.host.frame import BOX, SPRITE, PlayEffect, PlayMusic
from pentacade.sim.errors import InputError
from pentacade.sim.replay import Replay
from tests.support.browser import IN_BROWSER, blank_tab, serving, site
from tests.support.command import pentacade
from tests.support.player import Player
from tests.support.their_maps import (
    COLOURS,
    box,
    layer,
    marked,
    objects,
    save_map,
    their_map,
    tileset,
)

FLOOR = "............ " * 5 + "1" * 12
FRAMES = [{"tileid": 1, "duration": 500}, {"tileid": 5, "duration": 500}]
THINGS = (
    box(0, 4, "start"),
    box(2, 4, "ingredient", "Banana", gid=2),
    box(3, 4, "key", gid=3),
    box(5, 4, "lock", gid=4),
    box(7, 2, "oven", gid=5, rows=3),
    box(10, 4, "enemy", "slime", gid=6),
)
PACK_FILE = """
title = "Banana Bakery"
author = "The Night Shift"
icon = "sprites/icon.png"
hero = "sprites/Cat.png"
hero_frames = 2

[[recipes]]
name = "Banana Bread"
needs = ["Banana"]
"""


def write_wav(path):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22_050, 0, "NONE", ""))
        file.writeframes(bytes(range(256)) * 40)


def bakery(*more, **own):
    sets = [
        tileset({1: marked(solid=True), 2: {"animation": FRAMES}}, image="../sprites/platforms.png")
    ]
    return their_map(*more, layer("a", FLOOR), objects("b", *THINGS), tilesets=sets, own=own)


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "mine"
    save_map(folder / "tilesets/one.json", bakery(music="../tune.wav", sound_jump="boing.wav"))
    write_wav(folder / "tune.wav")
    write_wav(folder / "tilesets/boing.wav")
    Image.new("RGB", (32, 32), "orange").save(folder / "sprites/icon.png")
    Image.new("RGB", (60, 40), "grey").save(folder / "sprites/cat.png")
    (folder / "pack.toml").write_text(PACK_FILE.replace("\n", "\r\n"), "utf-8-sig")
    return folder


def drawn(player):
    """The file name and left edge of each picture on the screen."""
    commands = player.look().commands
    sources = (player.sprites[each[1]] for each in commands if each[0] in (SPRITE, BOX))
    return {(each.image.rpartition("/")[2], each.left_px) for each in sources}


def pictures(player):
    return {name for name, _left in drawn(player)}


def our_tiles_are_loaded(player):
    return "games/bread/assets/sprites/platforms.png" in player.images


def test_things_are_drawn_with_their_tiles_until_they_are_gone(pack):
    player = Player(game="bread", start=True, map=pack / "tilesets/one.json")
    tiles = {("platforms.png", 16 * number) for number in range(6)}
    assert tiles <= drawn(player)
    assert player.context.assets.bundle.sprites["food/banana"].source.left_px == 16
    assert "Banana: 1 to find" in player.texts()
    player.hold("ArrowRight", 0.5)
    assert "Banana +100" in player.texts()
    player.hold("ArrowRight", 0.7)
    assert ("platforms.png", 48) not in drawn(player)


def test_an_animated_thing_shows_its_frames(tmp_path):
    content = their_map(
        layer("a", FLOOR), objects("b", *THINGS[:1], box(2, 4, "enemy", gid=2, visible=True)),
        tiles={2: {"animation": FRAMES}},
    )  # fmt: skip
    player = Player(game="bread", start=True, map=save_map(tmp_path / "a.json", content))
    assert ("tiles.png", 80) not in drawn(player)
    player.wait(0.6)
    assert ("tiles.png", 80) in drawn(player)


def test_a_map_plays_its_own_tune_and_effects_and_the_title_plays_ours_again(pack):
    player = Player(game="bread", start=True, map=pack / "tilesets/one.json")
    player.hold("Space", 0.1)
    tunes = [each for each in player.sounds if isinstance(each, PlayMusic)]
    assert tunes[-1].data == (pack / "tune.wav").read_bytes()
    assert any(isinstance(at, PlayEffect) and "boing.wav" in at.path for at in player.sounds)
    player.press("Escape")
    player.click("Quit to title")
    assert "boing" not in player.context.assets.bundle.effects["jump"][0]


def test_an_image_layer_replaces_our_backdrop(tmp_path):
    sky = {"type": "imagelayer", "image": "../sprites/platforms.png"}
    ours = Player(game="bread", start=True, map=save_map(tmp_path / "a/a.json", bakery()))
    theirs = Player(game="bread", start=True, map=save_map(tmp_path / "a/b.json", bakery(sky)))
    assert any(name.startswith("bakery") for name in pictures(ours))
    assert not any(name.startswith("bakery") for name in pictures(theirs))


@pytest.mark.parametrize(("asked", "shown"), [(30, 30), (12, 12), (500, 20)])
def test_a_map_says_how_many_tiles_the_view_shows(tmp_path, asked, shown):
    path = save_map(tmp_path / "a/a.json", bakery(view_tiles=asked))
    assert (
        Player(game="bread", start=True, map=path).game.playing.view.lens.view.width == shown * 80
    )


def replay_of(path):
    return Replay.of(GAME.start(GAME.setup(map_path=path)))


@pytest.mark.parametrize("folder", [".", "mine", "mine/tilesets"])
def test_a_replay_finds_its_pictures_in_or_below_a_folder(pack, folder):
    replay = replay_of(pack / "tilesets/one.json")
    player = Player(game="bread", replay=replay, pack=pack.parent / folder)
    assert {"platforms.png", "cat.png"} <= pictures(player)
    assert not our_tiles_are_loaded(player)


def test_our_picture_stands_in_only_for_our_tileset(pack, tmp_path):
    theirs = Player(game="bread", replay=replay_of(pack / "tilesets/one.json"))
    assert not our_tiles_are_loaded(theirs)
    pentacade("new", "bread", tmp_path / "new/first.json")
    assert our_tiles_are_loaded(Player(game="bread", replay=replay_of(tmp_path / "new/first.json")))


def test_a_lone_map_in_my_levels_does_not_borrow_the_picture_of_our_tileset(pack, data_folder):
    folder = data_folder / "levels/bread"
    pentacade("new", "bread", folder / "first.json")
    shutil.copy(pack / "tilesets/one.json", folder)
    player = Player(game="bread", start=True, map=folder / "one.json", data_folder=data_folder)
    assert "platforms.png" not in pictures(player)


@pytest.mark.sweep
def test_a_clip_uses_the_pack_that_is_named(pack, tmp_path):
    (tmp_path / "away").mkdir()
    run, clip = tmp_path / "away/run.json", tmp_path / "clip.gif"
    pentacade("simulate", "bread", "--pack", pack, "--bot", "--ticks", 6, "--record", run)

    def has_their_ground(*flags):
        assert pentacade("replay", run, "--gif", clip, "--seconds", 0.1, *flags).code == 0
        with Image.open(clip) as picture:
            pixel = picture.convert("RGB").getpixel((348, 264))
        return max(abs(a - b) for a, b in zip(pixel, COLOURS[0], strict=True)) < 24

    assert has_their_ground("--pack", pack)
    assert not has_their_ground()


def test_a_pack_has_its_own_title_hero_and_recipes(pack):
    player = Player(Display(640, 360), game="bread", pack=pack)
    assert {"Banana Bakery", "By The Night Shift", "Made with Pentacade"} <= set(player.texts())
    assert "cat.png" in pictures(player)
    player.click("Play")
    player.hold("ArrowRight", 2)
    player.wait(1.5)
    player.press("Space")
    player.wait(0.6)
    assert {"Banana Bread", "New recipe!"} <= set(player.texts())
    player.click("Continue")
    player.wait(1)
    player.click("Recipes")
    assert {"1 of 2 breads", "Banana Bread", "Banana"} <= set(player.texts())


def test_a_pack_loads_under_its_own_title(pack):
    player = Player(game="bread", pack=pack)
    player.context.screens.cut(Loading(player.game, player.game.title_screen))
    assert "Banana Bakery" in player.texts()
    assert "Play" not in player.texts()


def test_what_is_published_is_the_packs_with_a_credit(pack):
    edition = choose_edition(pack=pack)
    listed = json.loads(
        manifest(
            edition, {f"icons/{n}.png": "" for n in ("icon_64", "icon_192", "icon_512", "maskable")}
        )
    )
    assert (listed["name"], edition.slug) == ("Banana Bakery", "banana-bakery")
    assert listed["description"] == "By The Night Shift. Made with Pentacade."
    assert edition.artwork.icon.getpixel((256, 256)) == (255, 165, 0, 255)
    assert edition.artwork.logo is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title = Mine", "line 1.*plain quotes"),
        ("title = “Mine”", "plain quotes"),
        ('titel = "Mine"', '"titel" is unknown here; use one of title'),
        ("title = 3", "title must be text"),
        ('logo = "gone.png"', "not in the pack's folder"),
        ('logo = "../outside.png"', "not in the pack's folder"),
        ('logo = "tune.wav"', "is not a PNG"),
        ('music = "sprites/icon.png"', "WAV, MP3 or Ogg"),
        ("hero_frames = 0", "from 1 to 64"),
        ('recipes = ["a"]', r"\[\[recipes\]\]"),
        ('[[recipes]]\nneeds = ["a"]', "has no name"),
        ('[[recipes]]\nname = "A"\n[[recipes]]\nname = "a"', "two recipes"),
    ],
)
def test_a_mistake_in_the_pack_file_gets_one_sentence(pack, text, words):
    shutil.copy(pack / "sprites/icon.png", pack.parent / "outside.png")
    (pack / "pack.toml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=f"pack.toml: .*{words}"):
        open_pack(pack)


DOUBTFUL = their_map(layer("Ground", FLOOR), objects("b", box(1, 4, "start"), box(3, 4, "lever")))


def test_warnings_reach_a_maker_who_plays_the_map(tmp_path):
    player = Player(game="bread", start=True, map=save_map(tmp_path / "a.json", DOUBTFUL))
    player.wait(0.4)
    [notice] = player.notices
    assert 'the layer "Ground"' in notice
    assert notice.endswith("(2 more warnings)")
    player.press("Escape")
    player.click("3 warnings")
    player.click("Previous")
    assert "'lever'" in " ".join(player.texts())


def test_warnings_reach_a_maker_who_drops_the_map():
    player = Player(game="bread")
    player.send(FileOffered("a.json", json.dumps(DOUBTFUL).encode()))
    player.wait(0.4)
    assert any('the layer "Ground"' in notice for notice in player.notices)
    player.click("a.json")
    player.click("4 warnings")
    assert player.screen == "warnings"


@IN_BROWSER
@pytest.mark.sweep
def test_a_published_pack_plays_with_its_own_art_and_tune(pack):
    with serving(site(pack=pack, installable=False)) as server, blank_tab() as tab:
        tab.open(server.url)
        assert tab.page.title() == "Banana Bakery"
        tab.click("Play")
        tab.wait_for_screen("play")
        assert set(COLOURS[:1] + COLOURS[2:5]) <= {
            each for _n, each in tab.screenshot().getcolors(1 << 20)
        }
        assert tab.python("app.context.audio._playing.path").endswith("tune.wav")
        with tab.holding("ArrowRight"):
            tab.wait_until("summary.outcome == 'won'")
