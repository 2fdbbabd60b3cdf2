"""Saving a file while the game runs, and errors in the window."""

from pathlib import Path

import pytest

from pentacade.shell.host.events import FileOffered, FocusChanged
from pentacade.shell.host.frame import PlayMusic
from tests.support.making import Maker, png, source, write_game

WALK = "s.x += run.steer_x"


def walked(folder, **parts):
    """A maker who has held right for 30 ticks, and has gone to their editor."""
    maker = Maker(write_game(folder, **{"step": WALK} | parts), start=True)
    maker.hold("ArrowRight", 0.5)
    maker.send(FocusChanged(False))
    assert (maker.summary["ticks"], maker.state.x) == (30, 30)
    return maker


def test_a_save_plays_the_inputs_again_up_to_the_present_tick(tmp_path):
    maker = walked(tmp_path, files={"tuning.py": "SPEED = 2"})
    maker.save("game.py", source(WALK + " * SPEED", top="from tuning import SPEED"))
    assert (maker.screen, maker.summary["ticks"], maker.state.x) == ("play", 30, 60)
    maker.save("tuning.py", "SPEED = 3")
    assert maker.state.x == 90
    maker.send(FocusChanged(True))
    maker.wait(1)
    assert maker.summary["ticks"] > 30
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_saved_picture_shows_in_place_and_the_old_one_is_freed(tmp_path):
    maker = walked(tmp_path, files={"dot.png": png("red")}, draw="screen.sprite('dot', s.x, 400)")
    assert maker.screenshot().getpixel((30, 400)) == (255, 0, 0)
    maker.save("dot.png", png("blue"))
    assert maker.screenshot().getpixel((30, 400)) == (0, 0, 255)
    assert sum(path.endswith("dot.png") for path in maker.images) == 1


@pytest.mark.parametrize(
    ("broken", "shown"),
    [
        (source("s.x +="), "game.py, line 11: SyntaxError"),
        (source(top="import nothing_at_all"), "game.py, line 4: ModuleNotFoundError"),
        (source(start="s.y.z = 1"), "game.py, line 7: AttributeError"),
        (source("1 / (10 - run.ticks)"), "game.py, line 11: ZeroDivisionError"),
        (source("exit()"), "game.py, line 11: SystemExit"),
        (source(WALK, draw="screen.circle(s.x, None, 4, '#fff')"), "game.py, line 14: None cannot"),
    ],
    ids=["syntax", "import", "start", "step", "exit", "draw"],
)
def test_an_error_shows_its_file_and_line_and_the_next_save_carries_on(
    tmp_path, capsys, broken, shown
):
    maker = walked(tmp_path)
    maker.save("game.py", broken)
    maker.send(FocusChanged(True))
    maker.wait(0.3)
    assert shown in maker.words
    assert capsys.readouterr().err.count(shown) == 1
    maker.send(FocusChanged(False))
    maker.save("game.py", source(WALK + " * 2"))
    assert "game.py" not in maker.words
    assert (maker.summary["ticks"], maker.state.x) == (30, 60)


def test_undoing_a_change_that_ended_the_run_early_brings_the_whole_run_back(tmp_path):
    maker = walked(tmp_path)
    maker.save("game.py", source("if run.ticks == 5: run.lose()"))
    assert maker.summary["outcome"] == "lost"
    maker.save("game.py", source(WALK))
    assert (maker.summary["outcome"], maker.state.x) == ("playing", 30)


def test_a_game_that_is_broken_from_the_start_opens_and_waits_for_a_save(tmp_path):
    maker = Maker(write_game(tmp_path, step="if"))
    assert "game.py, line 11" in maker.words
    maker.save("game.py", source(WALK))
    maker.click("Play")
    maker.hold("ArrowRight", 0.1)
    assert (maker.summary["game"], maker.state.x) == ("my_toy", 6)


def test_a_published_game_shows_its_error_and_can_be_restarted(tmp_path):
    maker = Maker(write_game(tmp_path, step="1 / (3 - run.ticks)"), is_watched=False, start=True)
    maker.save("game.py", source())
    assert "The game has an error game.py, line 11" in maker.words
    maker.press("Escape")
    maker.click("Restart")
    assert "game.py" not in maker.words


def test_a_reload_keeps_the_tune_and_puts_nothing_in_the_top_ten(tmp_path):
    step = WALK + "; run.score += 1\nif run.ticks == 3: run.music('boss')"
    maker = walked(tmp_path, files={"music.wav": "", "boss.wav": ""}, step=step)
    maker.save("game.py", source(step, top="# again"))
    maker.send(FocusChanged(True))
    maker.wait(0.1)
    tunes = [Path(each.path).name for each in maker.sounds if isinstance(each, PlayMusic)]
    assert (tunes, maker.game.scores("normal").entries()) == (["music.wav", "boss.wav"], [])


def test_a_waiting_run_is_offered_unless_the_new_code_breaks_on_it(tmp_path):
    maker = walked(tmp_path)
    maker.wait(0.1)
    again = Maker(tmp_path, stored=maker.stored)
    again.wait(0.5)
    again.click("Continue")
    assert again.state.x == 30
    again = Maker(write_game(tmp_path, step="1 / 0"), stored=maker.stored)
    again.wait(0.5)
    assert again.screen == "title"
    assert again.notices == ["game.py, line 11: ZeroDivisionError: division by zero"]


def test_a_dropped_source_file_is_never_run(tmp_path):
    maker = Maker(write_game(tmp_path / "toy"))
    code = source(top=f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    maker.send(FileOffered("game.py", code.encode()))
    maker.wait(0.6)
    assert maker.notices
    assert not (tmp_path / "ran").exists()
