"""Sharing and opening links, through the whole app."""

import json
from dataclasses import replace

import pytest
import segno

from pentacade.catalogue import GAMES
from pentacade.shell.draw.stage import Stage
from pentacade.shell.host import events
from pentacade.shell.host.environment import Display
from pentacade.shell.host.requests import CopyText, Export, ReadClipboard
from pentacade.shell.links.code import read_code, write_code
from pentacade.shell.links.format import RunLink, code_of, read_link
from pentacade.shell.links.qr import dark_runs, fits_a_qr_code
from pentacade.shell.texts import clock_time
from tests.support.builder import Builder, walk_right
from tests.support.player import DISPLAYS, Player


class Maker(Builder):
    game_id = "imhotep"

    def __init__(self, title="Tomb"):
        super().__init__()
        self.editor.state.history.record(replace(self.draft, title=title))

    def share(self):
        self.click("Share")
        self.wait(0.1)
        return copied(self)


def copied(player):
    return [each.text for each in player.requests if isinstance(each, CopyText)][-1]


def levels_in(player):
    return sorted(name for name in player.stored if name.startswith("levels/"))


@pytest.fixture(scope="module")
def proved():
    """A maker who has won their room slowly, and its code."""
    maker = Maker()
    maker.walk_out(idle_ticks=100)
    ticks = maker.summary["ticks"]
    maker.click("Back to the editor")
    return maker, maker.share(), ticks


def test_a_link_goes_straight_to_play_with_the_time_to_beat_and_stores_nothing(proved):
    _maker, code, ticks = proved
    friend = Player(link=f"#{code}")
    assert (friend.screen, friend.summary["game"]) == ("play", "imhotep")
    assert read_link(code, GAMES).best_ticks == ticks
    assert {"Maker", clock_time(ticks)} <= set(friend.texts())
    friend.wait(0.5)
    assert friend.app.playing.view.ghost_pose(1000) is None
    assert not levels_in(friend)


def test_a_level_is_kept_from_its_results_with_its_proof(proved):
    maker, code, _ticks = proved
    friend = Player(link=code)
    walk_right(friend)
    friend.click("Keep the level")
    friend.wait(0.1)
    assert levels_in(friend) == levels_in(maker)
    proof = "levels/imhotep/proofs/room.txt"
    assert friend.stored[proof] == maker.stored[proof]
    friend.click("Leave the level")
    assert friend.screen == "title"


@pytest.mark.parametrize(("answer", "is_kept"), [("Keep the level", True), ("No, thanks", False)])
def test_leaving_a_linked_level_offers_to_keep_it(proved, answer, is_kept):
    friend = Player(link=proved[1])
    friend.app.playing.leave()
    friend.settle()
    friend.click(answer)
    friend.wait(0.1)
    assert (friend.screen, bool(levels_in(friend))) == ("title", is_kept)


def test_a_run_that_is_sent_back_is_raced_and_its_level_is_not_kept_twice(proved):
    maker, code, _ticks = proved
    friend = Player(link=code)
    walk_right(friend)
    friend.click("Watch or share")
    friend.click("Share the run")
    again = Player(stored=maker.stored)
    again.send(events.Pasted(copied(friend)))
    again.wait(1)
    play = again.app.playing
    assert (again.screen, play.keep_buttons()) == ("play", [])
    assert play.view.ghost.at(100, 1000).x > play.run.world.hero.x


def test_a_run_that_lies_is_not_raced():
    player = Player(game="monkey", start=True)
    player.wait(0.5)
    replay = player.app.playing.replay()
    replay = replace(replay, result={**replay.result, "score": 10**6})
    friend = Player(link=code_of(RunLink("monkey", replay), player.game.game))
    friend.wait(0.5)
    assert friend.screen == "title"
    assert "does not give the result" in friend.notices[0]


def test_a_bad_link_at_the_start_leads_to_the_launcher_with_the_reason(proved):
    player = Player(link=f"#{proved[1][:-40]}")
    assert (player.screen, "cut short" in player.notices[0]) == ("launcher", True)
    assert not Player(link="#section-2").notices


def test_a_title_stays_text_and_a_name_stays_inside_my_levels():
    title = "{0}{x} <b>%s</b> ../é"
    line, newline, cells = read_code(Maker(title).share()).partition(b"\n")
    head = json.loads(line)
    head["map"]["path"] = path = "../../settings.json"
    head["map"]["files"][path] = head["map"]["files"].pop("room.json")
    head["map"]["files"]["../../tiles.tsj"] = head["map"]["files"].pop("tiles.tsj")
    friend = Player(link=write_code(json.dumps(head).encode() + newline + cells))
    friend.app.playing.leave()
    friend.settle()
    assert title in friend.texts()
    friend.click("Keep the level")
    friend.wait(0.1)
    assert "levels/imhotep/settings.json" in levels_in(friend)
    assert f"Added {title} to My levels" in friend.notices


def test_my_levels_takes_a_bare_code_from_the_clipboard_or_from_a_field(proved):
    for clipboard in proved[1], "":
        friend = Player(game="imhotep")
        friend.click("My levels")
        friend.click("Paste a link")
        assert friend.requests[-1] == ReadClipboard()
        friend.send(events.ClipboardRead(clipboard))
        if not clipboard:
            assert friend.screen == "paste"
            friend.send(events.TextEdited(proved[1]))
        assert friend.screen == "play"


def test_pasting_opens_nothing_in_an_editor_or_in_play(proved):
    for player in Maker(), Player(game="monkey", start=True):
        top = player.context.screens.top
        player.send(events.Pasted(proved[1]))
        assert player.context.screens.top is top


def test_the_address_is_a_setting_where_no_page_gives_it():
    player = Player()
    player.click("Settings")
    player.click("Address for links")
    player.send(events.TextEdited("not an address"))
    player.press("Enter")
    assert player.screen == "address"
    player.send(events.TextEdited("example.org/play/"))
    player.press("Enter")
    maker = Maker()
    maker.context.settings.share_url = player.context.settings.share_url
    assert maker.share().startswith("https://example.org/play/#pc1-")


def test_a_room_is_exported_under_its_title():
    maker = Maker("Nile: 2/3")
    maker.share()
    maker.click("As a file")
    assert [each.name for each in maker.requests if isinstance(each, Export)] == ["Nile_ 2_3.zip"]


def test_the_dailys_line_carries_a_link_to_that_challenge():
    player = Player(game="monkey")
    player.game.daily.record(12)
    player.click("Daily")
    player.click("Copy result")
    assert copied(player).startswith(player.game.daily.line())
    friend = Player()
    friend.send(events.Pasted(copied(player)))
    assert friend.game.daily.covers(friend.app.playing.setup)


@pytest.mark.parametrize("text", ["4711", " Seed 4711\n"])
def test_a_pasted_seed_is_played_again_and_again(text):
    player = Player(game="asteroids")
    player.send(events.Pasted(text))
    player.press("Enter")
    assert (player.summary["game"], player.summary["seed"]) == ("asteroids", 4711)
    assert player.app.playing.retry_setup().seed == 4711


def test_other_text_is_named_as_no_link():
    player = Player()
    player.send(events.Pasted("hello"))
    assert (player.screen, "not a link" in player.notices[0]) == ("launcher", True)


@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_the_qr_code_on_the_screen_is_the_links(proved, display):
    code = proved[1]
    player = Player(display, stored=proved[0].stored, game="imhotep")
    for label in "My levels", "room.json", "Share", "QR code":
        player.frame()
        player.click(label)
    picture = player.screenshot().convert("L")
    quiet = picture.point(lambda grey: 255 * (grey == 255)).crop(_middle(display))
    left, top, right, _bottom = quiet.getbbox()
    matrix = segno.make_qr(code, error="L", mask=2, boost_error=False).matrix
    size = (right - left) // (len(matrix) + 8)
    seen = [
        [not quiet.getpixel((left + (x + 4) * size, top + (y + 4) * size)) for x in range(len(row))]
        for y, row in enumerate(matrix)
    ]
    assert seen == [list(map(bool, row)) for row in matrix]
    assert size >= 2 * display.density


def _middle(display):
    side = min(display.width_px, display.height_px)
    left, top = (display.width_px - side) // 2, (display.height_px - side) // 2
    return left, top, left + side, top + side


@pytest.mark.parametrize("length", [30, 400, 1200, 1990, 2953])
def test_a_qr_code_is_offered_only_if_its_modules_are_large_enough(length):
    modules, _runs = dark_runs("a" * length)
    for height in range(200, 420, 10):
        if fits_a_qr_code("a" * length, Stage.fluid(Display(900, height))):
            assert 2 * modules <= height
    assert fits_a_qr_code("a" * length, Stage.fluid(Display(1280, 720)))
    assert not fits_a_qr_code("a" * 2954, Stage.fluid(Display(3840, 2160)))
