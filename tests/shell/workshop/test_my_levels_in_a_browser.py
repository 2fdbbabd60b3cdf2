from pathlib import Path

import pytest

from pentacade.games.bread.game import GAME
from pentacade.shell.workshop.archive import unzipped, zipped
from tests.support.browser import IN_BROWSER, LAPTOP, open_tab

pytestmark = IN_BROWSER
MAP = GAME.schema().starter.read_bytes()


@pytest.mark.sweep
def test_a_dropped_zip_is_kept_over_a_reload_and_can_be_played_exported_and_removed():
    with open_tab(LAPTOP.coarse, game="bread") as tab:
        tab.drop("cakes.zip", zipped({"cake.json": MAP}))
        tab.wait_for_screen("my levels")
        tab.reload()
        for label in "Levels", "My levels", "cakes/cake.json", "Play":
            tab.click(label)
        with tab.holding("ArrowRight"):  # a friend's map waits for the first move
            tab.wait_ticks(5)
        assert (tab.summary["level"], tab.notices) == ("cake", [])

        tab.press("Escape")
        for label in "Leave the level", "cakes/cake.json":
            tab.click(label)
        with tab.page.expect_download() as download:
            tab.click("Export")
        assert unzipped("", Path(download.value.path()).read_bytes())["cake.json"] == MAP

        tab.click("Remove")
        tab.click("Remove")
        tab.reload()
        folder = "app.context.level_files.folder(app.navigator.open_game.game.id)"
        assert tab.python(f"sum(path.is_file() for path in {folder}.rglob('*'))") == 0
