"""What a level looks and sounds like."""

import json

import pytest

from pentacade.games.bread.campaign import our_campaign
from pentacade.games.bread.proofs.stored import read_proof
from pentacade.games.bread.view.clearance import overlapped
from pentacade.games.bread.view.look import TILE_SIZE, centre_of
from pentacade.shell.draw.geometry import Rect
from pentacade.shell.host.environment import Display
from pentacade.shell.host.events import Pressed, Released
from pentacade.sim.platformer.grid import TILE
from tests.support import bread_pack
from tests.support.bread_pack import write_pack
from tests.support.player import PHONE_SIDEWAYS, PHONE_UPRIGHT, Player

SMALL = Display(400, 225, 0.25)
"""A large window with few pixels, which is quick to draw."""
AFTER_THE_HINT_S = 10
BUTTON, NEAR_BARRIER, FAR_BARRIER = (2, 4), (5, 4), (37, 4)
CORRIDOR = """
    ........................................
    ........................................
    ........................................
    ........................................
    ..b..B...............................B.O
    ########################################
"""
ON_THE_BUTTON = CORRIDOR.replace("....", "..S.", 1)
BESIDE_THE_BUTTON = CORRIDOR.replace("..b", "S.b")


def start(folder, level, display=SMALL, **properties):
    return Player(display, game="bread", pack=write_pack(folder, level, **properties), start=True)


def colours_at(player, *cells):
    play, picture = player.app.playing, player.screenshot().convert("RGB")
    places = (play.stage.to_pixels(*play.view.lens.in_box(*centre_of(cell))) for cell in cells)
    return [picture.getpixel((int(x), int(y))) for x, y in places]


def test_a_pack_is_drawn_with_its_own_pictures_found_in_sprites(tmp_path):
    player = start(tmp_path, BESIDE_THE_BUTTON)
    player.app.playing.view.time_s = AFTER_THE_HINT_S
    assert colours_at(player, (8, 5), (0, 4)) == [bread_pack.GROUND, bread_pack.STANDING]
    assert player.notices == []


def test_a_two_frame_hero_walks_with_both_frames(tmp_path):
    player = start(tmp_path, CORRIDOR.replace("B....", "BS...", 1))
    player.frame([Pressed("ArrowRight")])
    seen = set()
    for _ in range(3):
        player.wait(0.09)
        seen.update(colours_at(player, (player.summary["player"]["x"] - 0.5, 3.2)))
    assert seen == {bread_pack.STANDING, bread_pack.WALKING}


def test_a_press_swaps_the_tiles_and_names_the_open_colour(tmp_path):
    player = start(tmp_path, BESIDE_THE_BUTTON)
    assert colours_at(player, BUTTON, NEAR_BARRIER) == [bread_pack.RAISED, bread_pack.SHUT]
    assert "All shut" in player.texts()
    player = start(tmp_path / "dropped", ON_THE_BUTTON)
    player.wait(0.8)
    player.hold("ArrowLeft", 0.5)
    player.app.playing.view.time_s = AFTER_THE_HINT_S
    assert colours_at(player, BUTTON, NEAR_BARRIER) == [bread_pack.PRESSED, bread_pack.OPEN]
    assert "Blue is open" in player.texts()
    assert all(map(player.heard, ("button", "barriers", "land", "step")))


def test_a_marker_points_to_a_barrier_that_changed_out_of_view_for_a_while(tmp_path):
    player = start(tmp_path, ON_THE_BUTTON)
    view = player.app.playing.view

    def markers():
        return view.markers.showing(view.edges(), view.time_s)

    assert markers() == []
    player.wait(1)
    (marker,) = markers()
    assert (marker.colour, marker.opened, marker.angle) == ("blue", True, 0)
    assert marker.x > view.lens.box.right - TILE_SIZE
    player.wait(5)
    assert markers() == []


@pytest.mark.parametrize("damage", ["removed", "garbled"])
def test_a_tileset_without_its_picture_is_plain_shapes_and_a_warning(tmp_path, damage):
    picture = write_pack(tmp_path, BESIDE_THE_BUTTON) / "sprites/platforms.png"
    picture.unlink() if damage == "removed" else picture.write_text("no picture")
    player = Player(SMALL, game="bread", pack=tmp_path, start=True)
    player.wait(0.1)
    assert "platforms.png" in player.notices[0]
    red, green, blue = colours_at(player, (0, 5))[0]
    assert red > green > blue
    assert red > 150


@pytest.mark.parametrize("code", ["Tab", "PadY"])
def test_the_view_is_twenty_tiles_wide_until_the_map_key_is_held(tmp_path, code):
    player = start(tmp_path, BESIDE_THE_BUTTON)
    lens = player.app.playing.view.lens
    assert (lens.view.width / TILE_SIZE, lens.view.height // TILE_SIZE) == (20, 11)
    player.frame([Pressed(code)])
    player.wait(0.3)
    assert lens.view.holds(0, 0)
    assert colours_at(player, FAR_BARRIER) == [bread_pack.SHUT]
    player.frame([Released(code)])
    player.wait(0.3)
    assert lens.zoom == 1


def test_on_a_phone_a_tap_opens_the_map_and_another_closes_it(tmp_path):
    player = start(tmp_path, BESIDE_THE_BUTTON, PHONE_SIDEWAYS)
    play = player.app.playing
    fluid = play.stage.fluid(PHONE_SIDEWAYS)
    button = next(each for each in play.game.touch if getattr(each, "control", "") == "map")
    place = play.stage.from_pixels(
        *fluid.to_pixels(button.x % fluid.width, button.y % fluid.height)
    )
    for expected in 1, 0:
        player.click_at(*place, finger=1)
        player.wait(0.4)
        assert play.view.lens.overview == expected


def test_a_hit_is_heard_and_holds_the_game_still_for_a_moment(tmp_path):
    player = start(tmp_path, "...... ...... #S.m#O ######")
    player.wait(1.5)
    assert player.summary["state"]["lives"] == 2
    assert player.heard("hurt")
    assert player.summary["ticks"] <= 90 - 4


def test_a_users_words_are_shown_as_they_are_written(tmp_path):
    player = start(tmp_path, BESIDE_THE_BUTTON, title="{count} Play", hint="Settings %s {0}")
    assert {"{count} Play", "Settings %s {0}"} <= set(player.texts())


@pytest.mark.parametrize("entry", our_campaign(), ids=lambda entry: entry.id)
def test_the_camera_keeps_the_hero_in_view_and_never_leaves_the_map(entry):
    player = Player(game="bread", level=entry.id, start=True)
    play = player.app.playing.watch(read_proof(entry.id))
    frames = 0
    while not play.run.over:
        player.frame(elapsed_s=0.1, draw=frames % 15 == 0)
        frames += 1
        view, bounds = play.view.lens.view, play.view.lens.camera.bounds.grown(0.01)
        x, y, per_tile = play.run.world.player_position()
        assert view.holds(x / per_tile * TILE_SIZE, y / per_tile * TILE_SIZE - 1)
        assert bounds.holds(view.left, view.top)
        assert bounds.holds(view.right, view.bottom)
    assert player.heard("won")


@pytest.mark.parametrize(("storeys", "fades"), [(2, True), (8, False)])
def test_a_label_fades_while_it_would_hide_a_pickup_near_the_hero(tmp_path, storeys, fades):
    air, ground = ["." * 20] * storeys, ["#" * 20] * (9 - storeys)
    player = start(tmp_path, "\n".join(["..f" + "." * 17, *air, "S" + "." * 18 + "O", *ground]))
    player.wait(1)
    alphas = player.app.playing.view.hud.alphas
    assert alphas["lives"] < 0.4 if fades else alphas["lives"] == 1
    assert alphas["clock"] == 1


def test_a_barrier_follows_the_offset_and_opacity_of_its_layer(tmp_path):
    path = write_pack(tmp_path, BESIDE_THE_BUTTON) / "tilesets/one.json"
    tiled, above = json.loads(path.read_text()), (NEAR_BARRIER[0], NEAR_BARRIER[1] - 1)

    def colour_above(**layer):
        tiled["layers"][0] |= layer
        path.write_text(json.dumps(tiled))
        player = Player(SMALL, game="bread", map=path, start=True)
        return colours_at(player, above)[0]

    assert colour_above(offsety=-bread_pack.TILE_PX) == bread_pack.SHUT
    faint = colour_above(opacity=0.5)
    assert faint != bread_pack.SHUT
    assert faint[2] > bread_pack.SHUT[2] / 2


def test_liquid_flows_and_the_ground_beside_it_does_not():
    player = Player(SMALL, game="bread", start=True)
    play = player.app.playing
    play.run.world.hero.x += 28 * TILE
    play.view.lens.return_to_hero()
    jam, ground = set(), set()
    for play.view.time_s in 10, 10.5:
        picture = player.screenshot()
        for seen, cell in (jam, (35, 13)), (ground, (33, 13)):
            x, y = play.stage.to_pixels(*play.view.lens.in_box(*centre_of(cell)))
            seen.add(picture.crop((x - 5, y - 6, x + 5, y + 2)).tobytes())
    assert (len(jam), len(ground)) == (2, 1)


def test_the_whole_map_repeats_the_hint_and_stops_time_until_the_hero_moves(tmp_path):
    player = start(tmp_path, BESIDE_THE_BUTTON, hint="Mind the gap.")
    player.app.playing.view.time_s = AFTER_THE_HINT_S
    assert "Mind the gap." not in player.texts()
    player.frame([Pressed("Tab")])
    ticks = player.summary["ticks"]
    player.wait(0.5)
    assert ("Mind the gap." in player.texts(), player.summary["ticks"]) == (True, ticks)
    player.hold("ArrowRight", 0.2)
    assert player.summary["ticks"] > ticks


def by_touch(display, level):
    player = Player(display, game="bread", level=level, start=True)
    player.click_at(500, 400, finger=1)
    player.wait(1)
    return player


def test_no_thumb_covers_a_bubble_or_a_hero_at_the_end_of_the_map():
    view = by_touch(PHONE_SIDEWAYS, "levels-j").app.playing.view
    edges, taken = view.edges(), [*view.clearance.thumbs, view.banner.hint_box]
    hero = view.lens.in_box(*centre_of(view.world.hero.cell))
    assert not overlapped(Rect.around(*hero, 48, 120), view.clearance.thumbs)
    for cell in (-30, 14), (-30, 14), (60, 14), (60, 8), (60, 9), (10, 60):
        bubble = Rect.around(*edges.take(cell)[:2], 80, 80)
        assert view.lens.box.holds(bubble.left, bubble.top)
        assert view.lens.box.holds(bubble.right, bubble.bottom)
        assert not overlapped(bubble, taken)
        taken.append(bubble)


def test_on_an_upright_phone_the_hint_and_the_recipe_are_off_the_level():
    player = by_touch(PHONE_UPRIGHT, "levels-a")
    view = player.app.playing.view
    assert view.banner.hint_box.top > view.lens.box.bottom
    assert view.hud.labels["recipe"].bottom <= 0


def test_holding_down_shows_what_is_below():
    player = Player(SMALL, game="bread", level="levels-e", start=True)
    lens = player.app.playing.view.lens
    before = lens.view.top
    player.hold("ArrowDown", 1.5)
    assert lens.view.top > before + TILE_SIZE
    assert lens.view.holds(*centre_of(player.app.playing.run.world.hero.cell))
    player.wait(1.5)
    assert lens.view.top == pytest.approx(before, abs=TILE_SIZE / 2)


def test_a_newcomer_is_told_to_jump_on_a_button_until_one_is_pressed(tmp_path):
    beside, on = start(tmp_path, BESIDE_THE_BUTTON), start(tmp_path / "on", ON_THE_BUTTON)
    for player in beside, on:
        player.wait(1.5)
    assert "Jump on it!" in beside.texts()
    assert "Jump on it!" not in on.texts()


def test_a_fall_into_jam_splashes():
    player = Player(SMALL, game="bread", start=True)
    player.app.playing.run.world.hero.x += 32 * TILE + TILE // 2
    player.wait(0.1)
    assert not player.heard("knead")
    player.wait(0.6)
    assert player.heard("knead")


def test_the_clock_waits_for_the_first_move_and_a_held_key_restarts():
    player = Player(SMALL, game="bread")
    player.click("Play")
    player.wait(AFTER_THE_HINT_S)
    assert player.summary["ticks"] == 0
    assert our_campaign()[0].level.hint in player.texts()
    player.press("Space")
    player.hold("KeyR", 0.3)
    assert player.summary["ticks"] > 0
    player.hold("KeyR", 0.7)
    assert player.summary["ticks"] == 0


def test_the_whole_map_shows_far_enemies_while_time_stands_still(tmp_path):
    player = start(tmp_path, BESIDE_THE_BUTTON.replace("....B.O", "#.m.B.O"))
    far = player.app.playing.view.cast
    assert far.enemies == []
    player.hold("Tab", 0.4)
    assert len(far.enemies) == 1


def test_a_hint_of_two_lines_leaves_the_whole_map_clear():
    player = by_touch(PHONE_SIDEWAYS, "levels-e")
    play = player.app.playing
    play.on_control("map")
    player.wait(0.6)
    assert play.view.lens.map_in_box.bottom < play.view.banner.hint_box.top
