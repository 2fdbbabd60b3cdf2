"""The map of the town, the customers' orders, and what a small phone shows."""

import json
from itertools import combinations, pairwise

import pytest

from pentacade.games.bread.campaign import our_campaign
from pentacade.games.bread.folders import ASSETS
from pentacade.games.bread.orders import CUSTOMERS, ORDERS, portrait_of
from pentacade.games.bread.progress import BreadProgress
from pentacade.games.bread.proofs.stored import read_proof
from pentacade.games.bread.view.clearance import overlapped
from pentacade.shell.draw.stage import TOUCH_SIZE
from pentacade.shell.host import events
from pentacade.shell.host.environment import Display
from pentacade.sim.script import expand
from tests.support.bread_rooms import save_room
from tests.support.player import DISPLAYS, LAPTOP, Player

ENTRIES = our_campaign()
PHONES = {
    "360×560": Display(720, 1120, 2, (0, 1, 0, 0)),
    "667×320": Display(1334, 640, 2, (1, 0, 0, 0)),
}
each_phone = pytest.mark.parametrize("display", PHONES.values(), ids=PHONES)


def having_baked(count, display=LAPTOP):
    player = Player(display, game="bread")
    progress = BreadProgress(player.context.save_of("bread"), None)
    for entry in ENTRIES[:count]:
        progress.record_of(entry).set("baked", True)
    player.click("Levels")
    return player


def having_won(level_id, display=LAPTOP, *, flavourings=False):
    player = Player(display, game="bread", level=level_id, start=True)
    for given in expand(read_proof(level_id, flavourings=flavourings)):
        player.app.playing.step(given)
    player.wait(1.4)
    player.press("Enter")
    player.wait(0.6)
    return player


def test_every_level_has_an_order_that_takes_all_its_flavourings():
    player = Player(game="bread")
    progress = BreadProgress(player.context.save_of("bread"), None)
    assert list(ORDERS) == [entry.id for entry in ENTRIES]
    assert {order.customer for order in ORDERS.values()} == set(CUSTOMERS)
    assert all(player.context.assets.has_sprite(portrait_of(each, True)) for each in CUSTOMERS)
    for entry in ENTRIES:
        assert set(progress.ordered_bread(entry).flavourings) == set(progress.flavourings(entry))


@pytest.mark.parametrize(
    ("flavourings", "words"), [(True, "Order filled!"), (False, "Ordered: Strawberry Loaf")]
)
def test_the_results_and_the_save_say_whether_the_order_was_filled(flavourings, words):
    player = having_won("levels-a", flavourings=flavourings)
    assert words in player.texts()
    progress = BreadProgress(player.context.save_of("bread"), None)
    assert progress.is_filled(ENTRIES[0]) is flavourings


def test_whoever_baked_twelve_finds_the_thirteenth_open_and_chosen():
    player = having_baked(12)
    assert [player.widget(entry.title).enabled for entry in ENTRIES[12:14]] == [True, False]
    player.press("Enter")
    assert player.summary["level"] == ENTRIES[12].id


def test_the_ending_comes_after_the_last_level_and_not_the_twelfth():
    assert having_won(ENTRIES[11].id).widget("Next level")
    player = having_won(ENTRIES[-1].id)
    player.click("Continue")
    assert player.screen == "ending"


def test_a_finger_s_first_tap_shows_the_order_and_its_second_plays():
    player = having_baked(3, PHONES["360×560"])
    player.click(ENTRIES[1].title, finger=1)
    assert player.screen == "levels"
    assert any(CUSTOMERS[ORDERS[ENTRIES[1].id].customer] in text for text in player.texts())
    player.click(ENTRIES[1].title, finger=1)
    assert player.summary["level"] == ENTRIES[1].id


@pytest.mark.parametrize("display", (DISPLAYS | PHONES).values(), ids=DISPLAYS | PHONES)
def test_the_stops_have_room_for_fingers_and_the_arrows_follow_the_road(display):
    player = having_baked(0, display)
    town = player.context.screens.top
    boxes = [widget.box for widget in town.widgets()[: len(ENTRIES)]]
    assert all(
        box.width >= TOUCH_SIZE and 0 <= box.left <= box.right <= town.stage.width for box in boxes
    )
    assert not any(overlapped(one, [other]) for one, other in combinations(boxes, 2))
    for number, (here, there) in enumerate(pairwise(boxes), 1):
        is_below = there.top > here.bottom
        player.press("ArrowDown" if is_below else "ArrowRight" if there.x > here.x else "ArrowLeft")
        assert town.focus == number


def test_the_first_world_loads_no_picture_of_a_later_one():
    player = having_won("levels-a")
    images = json.loads((ASSETS / "pictures.json").read_bytes())["images"]
    groups = {image["file"]: image.get("group", "") for image in images}
    files = [path.removeprefix("games/bread/assets/") for path in player.images]
    assert {groups[file] for file in files if file in groups} == {"", "breads", "customers"}
    assert {file for file in files if file.startswith("sprites/")} == {
        "sprites/platforms.png",
        "sprites/player.png",
    }


@each_phone
def test_the_results_leave_the_loaf_in_view_and_their_lines_apart(display):
    player = having_won("levels-c", display, flavourings=True)
    results = player.context.screens.top
    assert not overlapped(results.loaf_box(), [results.panel_box()])
    assert results.stage.box.holds(results.loaf_box().left, results.loaf_box().top)
    assert results.line_step() >= 34


@each_phone
@pytest.mark.parametrize("is_on_the_map", [False, True])
def test_no_touch_control_covers_the_longest_hint(display, is_on_the_map):
    wordiest = max(ENTRIES, key=lambda entry: len(entry.level.hint))
    player = Player(display, game="bread", level=wordiest.id, start=True)
    player.click_at(5, 300, finger=1)
    if is_on_the_map:
        player.app.playing.on_control("map")
    player.wait(0.5)
    player.look()
    view = player.app.playing.view
    assert len(view.clearance.thumbs) == 3
    assert not overlapped(view.banner.hint_box, view.clearance.thumbs)


@pytest.mark.parametrize("display", [LAPTOP, *PHONES.values()], ids=["laptop", *PHONES])
@pytest.mark.parametrize("letter", ["m", "o", "p", "q", "z", "zb", "zd"])
def test_the_title_and_the_order_leave_the_baker_in_view(display, letter):
    player = Player(display, game="bread", level=f"levels-{letter}", start=True)
    player.wait(0.5)
    player.look()
    view = player.app.playing.view
    title, order = view.banner.cards
    assert not overlapped(view.hero_in_box, [title, order])
    assert title.bottom <= order.top
    assert order.bottom < (view.banner.hint_box or view.lens.box).bottom


@pytest.mark.parametrize(("is_filled", "cards"), [(False, 2), (True, 1)])
def test_an_order_is_read_out_until_it_is_filled(is_filled, cards):
    player = having_won("levels-a", flavourings=is_filled)
    player.click("Play again")
    player.look()
    assert len(player.app.playing.view.banner.cards) == cards


def test_a_cricket_s_timer_does_not_ring_in_every_bar():
    player = Player(game="bread", level="levels-zc", start=True)
    player.wait(3)
    assert player.heard("barriers")
    assert not player.heard("alarm")


def test_the_order_fades_when_the_baker_jumps_behind_it():
    player = Player(game="bread", level="levels-zb", start=True)
    player.wait(0.5)
    player.look()
    assert player.app.playing.view.banner.card_alpha == 1
    player.hold("Space", 0.4)
    assert player.app.playing.view.banner.card_alpha < 0.6


@each_phone
def test_fingers_zoom_and_pan_the_whole_map(display):
    player = Player(display, game="bread", level="levels-l", start=True)
    player.click_at(5, 300, finger=1)
    player.app.playing.on_control("map")
    player.wait(0.5)
    stage, lens = player.app.playing.stage, player.app.playing.view.lens
    whole, (x, y) = lens.view, stage.to_pixels(stage.box.x, stage.box.y)

    player.send(events.PointerDown(x - 40, y, 1), events.PointerDown(x + 40, y, 2))
    player.send(events.PointerMoved(x - 120, y, 1), events.PointerMoved(x + 120, y, 2))
    player.send(events.PointerUp(x + 120, y, 2))
    assert lens.view.width == pytest.approx(whole.width / 3)
    before = lens.view.x
    player.send(events.PointerMoved(x - 60, y, 1), events.PointerUp(x - 60, y, 1))
    assert lens.view.x == pytest.approx(before - 60 / stage.scale / lens.zoom)

    player.click_at(stage.box.x, stage.box.y, finger=1)
    assert lens.view == pytest.approx(whole)
    player.click_at(stage.box.x, stage.box.y, finger=1)
    assert 80 * lens.zoom * stage.scale / display.density > 24  # CSS pixels to a tile


def test_a_friend_s_map_waits_for_the_first_move(tmp_path):
    path = save_room(tmp_path / "friend.json", "......\n......\nS.m..O\n######")
    player = Player(game="bread", map=path, start=True)
    player.wait(3)
    world = player.app.playing.run.world
    assert (world.ticks, world.lives) == (0, 3)
    player.hold("ArrowLeft", 0.1)
    player.wait(0.5)
    assert world.ticks > 30
