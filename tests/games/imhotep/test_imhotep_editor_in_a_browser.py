from pathlib import Path

import pytest

from pentacade.games.imhotep.folders import ROOMS
from pentacade.shell.workshop.archive import unzipped
from tests.support.browser import IN_BROWSER, LAPTOP, open_tab

pytestmark = IN_BROWSER
EDITOR = "app.context.screens.top"


@pytest.mark.sweep
def test_a_room_is_drawn_proved_kept_over_a_reload_and_exported_whole():
    with open_tab(LAPTOP.coarse, game="imhotep") as tab:
        for label in "My levels", "New level", "spikes":
            tab.click(label)
        tab.page.mouse.click(*tab.place_of(*tab.python(f"{EDITOR}.viewport.place_of((8, 1))")))
        tab.wait_for_python(f"{EDITOR}.file.stored")
        tab.click("Test")
        tab.wait_for_screen("play")
        with tab.holding("KeyD"):
            tab.wait_for_screen("won")
        tab.wait_for_python("app.context.level_files.settled")

        tab.reload()
        for label in "My levels", "room.json":
            tab.click(label)
        with tab.page.expect_download() as download:
            tab.click("Export")
        files = unzipped("", Path(download.value.path()).read_bytes())
        assert set(files) == {"room.json", "proofs/room.txt", "tiles.tsj", "tiles.png"}
        assert files["tiles.png"] == (ROOMS / "tiles.png").read_bytes()

        tab.click("Edit")
        tab.wait_for_screen("editor")
        assert tab.python(f"list({EDITOR}.state.draft.cells_with('spikes'))") == [[8, 1]]
