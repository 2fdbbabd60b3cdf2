"""A link that another program copied, pasted into a real window."""

import subprocess
import sys

import pytest

from tests.support.command import pentacade
from tests.support.display import keep_trying, virtual_display, xdotool

COPIER = """
import sys, pygame
pygame.display.init()
pygame.display.set_mode((1, 1), pygame.HIDDEN)
pygame.scrap.put_text(sys.argv[1])
while True:
    pygame.event.wait(20)
"""


@pytest.mark.sweep
def test_ctrl_v_plays_the_level(data_folder, tmp_path):
    """A paused run is stored, which shows from outside that it was played."""
    pentacade("new", "bread", tmp_path / "cake.json")
    link = pentacade("link", tmp_path / "cake.json", "--site", "https://example.org/").out
    with (
        virtual_display() as display,
        subprocess.Popen([sys.executable, "-c", COPIER, link], env=display) as copier,
        subprocess.Popen([sys.executable, "-m", "pentacade"], env=display) as game,
    ):
        try:
            found = xdotool(display, "search", "--sync", "--onlyvisible", "--class", "pentacade")
            xdotool(display, "windowmove", found[0], "0", "0")
            paste_and_pause = (
                "mousemove 400 10 key ctrl+v sleep 4 keydown Right sleep 0.5 keyup Right "
                "key Escape sleep 1"
            )
            keep_trying(
                display, paste_and_pause.split(), lambda: any(data_folder.glob("run.bread.*"))
            )
        finally:
            game.kill()
            copier.kill()
