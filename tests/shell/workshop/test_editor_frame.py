"""What both editors get from the shell, tried in Imhotep's: areas, and buttons that repeat."""

import pytest

from pentacade.games.imhotep.level import make_level
from pentacade.shell.host import events
from pentacade.tiled.files import read_tiled
from tests.support.builder import Builder
from tests.support.player import LAPTOP, PHONE_UPRIGHT


class Mason(Builder):
    game_id = "imhotep"

    def __init__(self, display=LAPTOP):
        """Has a ward with an ankh over it, at (4, 6)."""
        super().__init__(display)
        self.drag("ward", (4, 6))
        self.drag("ankh", (4, 5))

    @property
    def wards_and_ankhs(self):
        self.wait(0.1)
        layout = make_level(read_tiled(self.editor.file.path)).layout
        return sorted(self.draft.cells_with("ward")), sorted(layout.ankhs)


@pytest.mark.parametrize("display", [LAPTOP, PHONE_UPRIGHT], ids=["mouse", "touch"])
def test_an_area_is_moved_copied_and_erased_by_pointer(display):
    mason = Mason(display)
    mason.drag("select", (4, 5), (4, 6))
    mason.drag("select", (4, 5), (5, 5))
    assert mason.wards_and_ankhs == ([(5, 6)], [(5, 5)])
    mason.click("Copy", mason.finger)
    assert mason.wards_and_ankhs == ([(5, 6), (6, 6)], [(5, 5), (6, 5)])
    mason.click("Erase", mason.finger)
    assert mason.wards_and_ankhs == ([(5, 6)], [(5, 5)])
    for _ in range(3):
        mason.click("Undo", mason.finger)
    assert mason.wards_and_ankhs == ([(4, 6)], [(4, 5)])


def test_an_area_is_marked_copied_and_carried_by_pad():
    mason = Mason()
    mason.choose("select")

    def carry(*steps):
        mason.send(events.Pressed("PadA"))
        mason.press(*steps)
        mason.send(events.Released("PadA"))

    carry("PadDown")
    mason.press("PadY")
    carry("PadRight", "PadUp")
    mason.press("PadB")
    assert mason.wards_and_ankhs == ([(4, 6), (6, 5)], [(4, 5), (6, 4)])
    assert mason.editor.state.selection is None


def test_a_game_restyles_the_shells_icons():
    sprites = Mason().context.assets.bundle.sprites
    assert sprites["editor/undo"].source.image.startswith("games/imhotep/")
    assert sprites["editor/more"].source.image.startswith("shell/")


def test_cut_and_paste_put_an_area_at_the_cursor():
    mason = Mason()
    mason.drag("select", (4, 5), (4, 6))
    mason.with_control("KeyX")
    for cell in (10, 2), (12, 2):
        mason.send(events.PointerMoved(*mason.at(cell)))
        mason.with_control("KeyV")
    assert mason.wards_and_ankhs == ([(10, 3), (12, 3)], [(10, 2), (12, 2)])


def test_an_area_covers_only_what_is_under_its_last_place():
    mason = Mason()
    before = mason.draft
    mason.drag("select", (4, 6))
    mason.drag("select", (4, 6), (4, 9))
    assert not mason.draft.is_stone(4, 9)
    mason.drag("select", (4, 9), (4, 6))
    assert mason.draft == before


def test_an_area_stays_inside_the_level_and_the_start_is_never_copied():
    mason = Mason()
    mason.drag("select", (1, 5), (4, 8))
    mason.click("Copy")
    mason.drag("select", (5, 5), (23, 0))
    assert mason.editor.state.marked == (20, 0, 4, 4)
    assert [thing.role for thing in mason.draft.things].count("start") == 1


@pytest.mark.parametrize("hold", ["pointer", "KeyZ", "PadLT"])
def test_a_held_undo_goes_on_undoing(hold):
    mason = Mason()
    for column in range(6, 10):
        mason.drag("ward", (column, 3))
    if hold == "pointer":
        mason.hold_widget("Undo", 1.2)
    else:
        mason.hold(hold, 1.2)
    history = mason.editor.state.history
    assert (len(history.past), len(history.future)) == (0, 6)


def test_a_held_plus_goes_on_counting_and_a_tap_counts_once():
    mason = Mason(PHONE_UPRIGHT)
    mason.click("Room", mason.finger)
    mason.hold_widget("Width", 0.1, across=0.9)
    assert mason.draft.columns == 25
    mason.hold_widget("Width", 1.5, across=0.9)
    assert 33 < mason.draft.columns < 39
