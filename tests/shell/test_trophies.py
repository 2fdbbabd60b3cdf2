"""Winning trophies, being told of them, the shelf, and looks."""

import re
from pathlib import Path

import pytest

from pentacade.catalogue import GAMES
from pentacade.games.asteroids.view.cockpit import fit_cockpit, pane_of
from pentacade.games.roadhouse.view.floor import Floor, room_stage
from pentacade.shell.controls.devices import Device
from pentacade.shell.controls.touch import box_of
from pentacade.shell.draw.stage import Stage
from pentacade.shell.game.trophies import GRADES
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Resized
from pentacade.shell.ui.chips import Chip, place_of
from pentacade.sim.input import IDLE
from pentacade.sim.replay import Replay
from tests.support.legibility import in_pixels, layout_faults, overlap, top_screens_text
from tests.support.player import DISPLAYS, Player

HOME = Path(__file__).parents[1] / "stored/version-1/home"
RELEASED = {path.name: path.read_text(encoding="utf-8") for path in HOME.glob("*.json")}
SMALL_PHONES = {"small sideways": Display(1136, 640, 2), "small upright": Display(640, 1136, 2)}


def win_classic(player, assists=()):
    player.game.play(player.game.game.setup(seed=2, assists=assists))
    player.settle()
    play = player.app.playing
    if assists:
        play.run.assisted = True
    for given in play.run.inputs_of(play.game.bot(play.setup)):
        play.step(given)
    return play


def won(game):
    return [each.id for each in game.game.trophies if game.cabinet.has(each)]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_each_game_has_about_eight_from_bronze_to_gold(game):
    assert 8 <= len({each.id for each in game.trophies}) == len(game.trophies) <= 9
    assert {each.grade for each in game.trophies} == set(GRADES)


def test_a_trophy_is_told_of_once_and_kept():
    player = Player(game="roadhouse")
    for _ in range(2):
        win_classic(player)
    assert [chip.text for chip in player.context.notices.chips.waiting] == ["Lights Out"]
    player.wait(0.1)
    assert won(Player(stored=player.stored).game_of("roadhouse")) == ["lights-out"]


def test_neither_an_assisted_run_nor_watching_a_replay_wins_one():
    player = Player(game="roadhouse")
    win_classic(player, assists=("invincible",))
    player.game.watch(Replay.of(win_classic(Player(game="roadhouse")).run))
    player.wait(3)
    assert won(player.game) == []


def test_a_released_save_has_those_that_it_proves():
    player = Player(stored=RELEASED)
    assert {game.id: won(player.game_of(game.id)) for game in GAMES} == {
        "bread": ["first-loaf"],
        "imhotep": ["first-room"],
        "asteroids": ["first-minute"],
        "monkey": ["canopy"],
        "roadhouse": ["lights-out"],
    }
    player.click("Trophies")
    player.wait(0.1)  # the gold medals are judged by proofs, which a browser has yet to fetch
    assert "first-gold" in won(player.game_of("bread"))
    assert "Trophies: 6 of 43" in player.texts()
    player.click("Root Access")
    assert {"737 / 1,200", "Unlocks a look: Crown"} <= set(player.texts())


@pytest.mark.parametrize(
    ("game", "trophy"),
    [(game, each) for game in GAMES for each in game.trophies if each.look],
    ids=lambda each: each.id,
)
def test_a_look_is_worn_only_once_its_trophy_is_won(game, trophy):
    def sprites_in_play():
        player.game.play(game.setup(seed=1))
        player.wait(0.1)
        player.settle()
        drawn = {command[1] for command in player.look().commands}
        sprites = player.context.assets.bundle.sprites
        return [
            name for name, each in sprites.items() if trophy.look.id in name and each[0] in drawn
        ]

    def press_it():
        player.press("Escape")
        for label in "Settings", "Trophies", trophy.title:
            player.click(label)

    player = Player(game=game.id, start=True)
    press_it()
    assert not sprites_in_play()
    player.game.save.add("trophies", trophy.id)
    press_it()
    assert sprites_in_play()


@pytest.mark.sweep
@pytest.mark.parametrize("locale", ["en", "fr"])
def test_every_trophy_is_legible_on_the_shelf(locale):
    player, faults = Player(stored=RELEASED, locale=locale), []
    player.click("Trophies" if locale == "en" else "Trophées")
    shelf = player.context.screens.top
    for display in (DISPLAYS | SMALL_PHONES).values():
        player.frame([Resized(display)], elapsed_s=0)
        for place in range(len(shelf.widgets())):
            shelf.focus = place
            faults += layout_faults(player.app)
    assert not faults


@pytest.mark.parametrize("display", (DISPLAYS | SMALL_PHONES).values(), ids=DISPLAYS | SMALL_PHONES)
def test_news_of_a_trophy_stays_off_the_field(display):
    fields = {
        "asteroids": (cockpit := fit_cockpit(display), pane_of(cockpit)),
        "roadhouse": (room := room_stage(display), Floor(room.portrait).box),
    }
    for game in GAMES:
        if game.id in fields:
            (left, top, right, bottom), field = (
                (*stage.to_pixels(*box[:2]), *stage.to_pixels(box.right, box.bottom))
                for stage, box in (
                    place_of(Chip("", "", "", game.chip_spot), display),
                    fields[game.id],
                )
            )
            assert right <= field[0] or left >= field[2] or bottom <= field[1] or top >= field[3]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_news_of_a_trophy_covers_no_figure_of_the_hud_and_no_touch_control(game):
    player = Player(game=game.id, start=True, seed=1)
    play, player.context.devices.last = player.app.playing, Device.TOUCH
    play.step(IDLE)
    for _ in range(12):  # until the words that open a run have gone
        play.view.update(1)
    for display in (DISPLAYS | SMALL_PHONES).values():
        player.frame([Resized(display)], elapsed_s=0, draw=False)
        fluid, controls = Stage.fluid(display), (*game.touch, play.pause_button)
        needed = [in_pixels(fluid, box_of(each, fluid)) for each in controls]
        needed += [
            each.box_px for each in top_screens_text(player.app) if re.search(r"\d", each.line.text)
        ]
        chip = in_pixels(*place_of(Chip("", "", "", game.chip_spot), display))
        is_turned_away = game.id == "imhotep" and fluid.portrait
        assert is_turned_away or not [box for box in needed if overlap(box, chip)], display
        player.context.screens.cut(play)


def test_the_shelf_waits_for_its_cups_but_only_a_moment():
    player = Player()
    player.widget("Trophies").press()
    shelf = player.context.screens.top
    player.app.frame(0.1, [])  # its request for the cups is never answered
    assert shelf.age_s == 0
    for _ in range(6):
        player.app.frame(0.1, [])
    assert shelf.age_s > 0
