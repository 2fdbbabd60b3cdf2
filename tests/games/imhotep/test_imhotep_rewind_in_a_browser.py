import pytest

from pentacade.games.imhotep.game import GAME
from pentacade.games.imhotep.screens.aim import FINGER_LIFT_PX
from pentacade.games.imhotep.view.look import cell_box
from tests.support.browser import IN_BROWSER, LAPTOP, PHONE_SIDEWAYS, open_tab

pytestmark = [IN_BROWSER, pytest.mark.sweep]
TRIAL = {"game": "imhotep", "level": "window-tax", "start": 1}
PLAY = "app.playing"
BUTTONS = {each.control: each for each in GAME.touch}


def place_of_cell(tab, cell, lift_px=0):
    box, (left, top, *_size) = cell_box(cell), tab.python(f"{PLAY}.view.seen")
    return tab.place_of(box.x - left, box.y - top + lift_px)


def test_keys_undo_a_block_and_rewind_a_trial_to_its_start():
    with open_tab(LAPTOP.coarse, **TRIAL) as tab:
        tab.wait_ticks(30)
        tab.page.keyboard.press("Digit4")
        tab.page.mouse.click(*place_of_cell(tab, (6, 11)))
        tab.wait_until("summary.state.stock.bouncy == 0")
        tab.page.keyboard.press("KeyF")
        tab.wait_for_python(f"{PLAY}.is_stilled and not {PLAY}.rewinding.is_active")
        assert tab.summary["state"]["placed"] == 0
        assert tab.summary["ticks"] >= 30
        with tab.holding("KeyF"):
            tab.wait_until("summary.ticks == 0")


def test_a_thumb_rewinds_a_fall_and_the_trial_goes_on():
    with open_tab(PHONE_SIDEWAYS.coarse, **TRIAL) as tab:
        right, rewind = (tab.place_of_control(BUTTONS[name]) for name in ("right", "rewind"))
        tab.finger_down(*right)
        tab.wait_until("summary.outcome == 'lost'")
        tab.finger_up()
        tab.finger_down(*rewind)
        tab.wait_until("summary.outcome == 'playing' && summary.ticks == 0")
        tab.finger_up()
        tab.wait_for_python(f"not {PLAY}.rewinding.is_active")
        tab.tap(*place_of_cell(tab, (6, 11), FINGER_LIFT_PX))
        tab.wait_until("summary.state.placed == 1")
        assert tab.python(f"[block.cell for block in {PLAY}.run.world.blocks]") == [[6, 11]]
