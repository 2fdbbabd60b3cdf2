"""From the title to the ending, and what the save keeps of it."""

import pytest

from pentacade.games.imhotep.campaign import our_campaign
from pentacade.games.imhotep.dialogs import (
    ENDING,
    EPILOGUE,
    INTRODUCTION,
    LESSONS,
    REMARKS,
    TRIALS,
    Topic,
)
from pentacade.games.imhotep.rules.layout import KINDS
from pentacade.games.imhotep.screens.common import play_room, progress_of
from pentacade.games.imhotep.screens.levels import LevelSelect
from pentacade.shell.draw.text import wrap
from pentacade.shell.host import events
from pentacade.shell.texts import _
from pentacade.sim.script import expand
from tests.support.player import DISPLAYS, Player

FIRST, SECOND, THIRD, *_OTHERS, LAST = our_campaign()[:36]
FIRST_TRIAL, *_OTHER_TRIALS, LAST_TRIAL = our_campaign()[36:]


def win(player):
    play = player.app.playing
    for given in play.run.inputs_of(play.game.bot(play.setup)):
        play.step(given)
    player.wait(1.6)


def test_a_newcomer_gets_the_introduction_and_the_baboon_once_each():
    player = Player(game="imhotep")
    player.click("Play")
    player.wait(0.3)
    assert player.screen == "introduction"
    assert player.heard("write")
    player.press(*["Enter"] * 2 * len(INTRODUCTION))
    player.wait(2.8)
    assert (player.screen, player.summary["ticks"]) == ("lesson", 0)
    assert "Thoth’s baboon" in player.texts()
    player.click("Skip")
    player.app.playing.leave()
    player.wait(0.1)
    player.click("Play")
    player.click(FIRST.title)
    player.wait(0.2)
    assert player.screen == "play"


def test_a_newcomer_who_skips_is_playing_after_two_presses():
    player = Player(game="imhotep")
    player.click("Play")
    player.wait(0.3)
    player.click("Skip")
    player.wait(0.5)
    assert player.screen == "play"
    assert player.summary["ticks"] > 0
    player.press("Escape")
    player.click("Ask the tutor")
    assert player.screen == "lesson"


@pytest.mark.parametrize(("confirm", "skip"), [("Enter", "Escape"), ("PadA", "PadStart")])
def test_the_key_that_skips_the_introduction_is_shown(confirm, skip):
    player = Player(game="imhotep")
    player.press(confirm)
    player.wait(0.3)
    assert player.context.devices.label(skip) in player.texts()
    player.press(skip)
    player.wait(0.3)
    assert player.screen == "play"


def test_an_introduction_that_was_cut_short_comes_again_and_can_be_asked_for():
    player = Player(game="imhotep")
    for _time in range(2):
        player.context.screens.cut(player.game.title_screen())
        player.click("Play")
        assert player.screen == "introduction"
    player.wait(0.3)
    player.click("Skip")
    player.context.screens.cut(player.game.title_screen())
    player.click("Play")
    player.click("The story so far")
    assert player.screen == "introduction"
    player.wait(0.3)
    player.click("Skip")
    assert player.screen == "levels"


def test_clicks_too_many_on_a_tutors_last_line_place_nothing():
    player = Player(game="imhotep")
    play_room(player.game, FIRST, "story")
    player.wait(0.5)
    click = [events.PointerDown(400, 300), events.PointerUp(400, 300)]
    while player.screen == "lesson":
        player.send(*click)
    for _time in range(4):
        player.wait(0.3)
        player.send(*click)
    assert player.summary["state"]["placed"] == 0
    assert any("a click places a block" in text for text in player.texts())
    player.wait(0.7)
    player.send(*click)
    assert player.summary["state"]["placed"] == 1


def test_level_select_remembers_its_mode_and_shows_the_score():
    player = Player(game="imhotep", level=FIRST.id, mode="time-attack", start=True)
    win(player)
    score = player.summary["score"]
    player.click("Choose a room")
    player.click("Back")
    progress_of(player.game).note_told("introduction")
    player.click("Play")
    assert {"Mode: time attack", f"{score:,}"} <= set(player.texts())


def test_a_win_is_saved_and_opens_one_more_room():
    player = Player(game="imhotep", level=FIRST.id, start=True)
    win(player)
    bests = progress_of(player.game).bests(FIRST)
    assert (bests.escaped, bests.least_blocks) == (True, player.summary["state"]["placed"])
    assert bests.medal is None
    player.click("Choose a room")
    assert player.widget(SECOND.title).enabled
    assert not player.widget(THIRD.title).enabled


def test_the_end_of_a_level_and_the_start_of_the_next_are_announced():
    player = Player(game="imhotep", level=our_campaign()[5].id, start=True)
    win(player)
    assert "Level 1 escaped!" in player.texts()
    player.click("Next room")
    player.wait(1)
    assert "The Grand Gallery" in player.texts()


def test_a_wasteful_win_is_told_how_few_blocks_would_do():
    player = Player(game="imhotep", level=FIRST.id, start=True)
    play = player.app.playing
    bot = play.game.bot(play.setup)
    play.step(bot(play.run.world)._replace(place=(6, 3)))
    win(player)
    assert f"{player.summary['state']['placed'] - 1} would do" in player.texts()


def test_time_attack_gives_gold_for_the_time_of_the_proof():
    player = Player(game="imhotep", level=FIRST.id, mode="time-attack", start=True)
    win(player)
    assert "Gold" in player.texts()
    assert progress_of(player.game).bests(FIRST).least_ticks == player.summary["ticks"]


def test_the_clock_of_a_time_attack_waits_for_the_first_move():
    player = Player(game="imhotep")
    play_room(player.game, FIRST, "time-attack")
    player.wait(2)
    assert player.summary["ticks"] == 0
    assert "The clock starts with your first move." in player.texts()
    player.press("KeyW")
    player.wait(0.2)
    assert player.summary["player"]["y"] < 9


def test_a_block_can_be_chosen_before_the_clock_starts_and_the_replay_agrees():
    player = Player(game="imhotep")
    play_room(player.game, LAST, "time-attack")
    player.wait(0.2)
    player.press("Digit4")
    player.wait(0.2)
    play = player.app.playing
    assert (play.run.ticks, play.run.world.stock.selected) == (0, KINDS[3])
    player.hold("KeyW", 0.2)
    again = play.game.start(play.setup)
    again.play(expand(play.run.spans))
    assert again.summary() == play.run.summary()


def test_the_restart_key_works_on_the_results():
    player = Player(game="imhotep", level=FIRST.id, start=True)
    win(player)
    player.press("KeyR")
    assert (player.screen, player.summary["outcome"]) == ("play", "playing")


def test_imhotep_remarks_on_a_danger_until_there_has_been_time_to_read_it():
    player = Player(game="imhotep", level="snake-charming", start=True)
    for seconds, is_said in (2, True), (5, True), (2, False):
        player.wait(seconds)
        assert (REMARKS[Topic.SNAKE] in " ".join(player.texts())) == is_said
        player.app.playing.restart()
        player.settle()


def test_a_cheat_opens_the_way_on_but_sets_no_record():
    player = Player(game="imhotep", level=FIRST.id, mode="time-attack", start=True)
    play = player.app.playing
    play.step(play.game.bot(play.setup)(play.run.world)._replace(command="heal"))
    win(player)
    assert progress_of(player.game).bests(FIRST) == (True, False, None, None, None)


def test_the_last_room_leads_to_the_ending_and_back_to_the_title():
    player = Player(game="imhotep", level=LAST.id, start=True)
    win(player)
    player.click("To daylight")
    player.wait(0.3)
    player.press(*["Enter"] * (2 * len(ENDING) - 1))
    assert any("Thank you for playing" in text for text in player.texts())
    player.press("Enter")
    assert player.screen == "title"


def test_the_trials_show_after_the_last_room_and_begin_with_their_story_once():
    player = Player(game="imhotep")
    player.context.screens.cut(LevelSelect(player.game))
    assert "VII" not in player.texts()
    progress_of(player.game).record_of(LAST).set("escaped", True)
    for first_screen in "trials", "play":
        player.context.screens.cut(LevelSelect(player.game, FIRST_TRIAL))
        assert {"VII", "Par 4"} <= set(player.texts())
        player.click(FIRST_TRIAL.title)
        player.wait(0.3)
        assert player.screen == first_screen
        player.press(*["Enter"] * 2 * len(TRIALS) * (first_screen == "trials"))
        assert player.summary["level"] == FIRST_TRIAL.id


def test_the_last_trial_in_par_is_praised_and_leads_to_the_epilogue():
    player = Player(game="imhotep", level=LAST_TRIAL.id, start=True)
    win(player)
    assert "On par!" in player.texts()
    player.click("Collect the wages")
    player.wait(0.3)
    player.press(*["Enter"] * (2 * len(EPILOGUE) - 1))
    assert {"Paid in full", "1/18"} <= set(player.texts())


def test_the_campaign_teaches_every_block():
    taught = {LESSONS[entry.level.tutor.dialog] for entry in our_campaign() if entry.level.tutor}
    assert taught == {LESSONS[kind] for kind in KINDS}
    assert len(taught) == len(KINDS)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_speech_fits_its_panel(language):
    font = Player(game="imhotep", locale=language).app.context.assets.bundle.fonts["body"]
    speeches = [line.text for lines in LESSONS.values() for line in lines]
    assert [text for text in speeches if len(wrap(font, _(text), 12, 330)) > 3] == []
    pages = [page.text for page in (*INTRODUCTION, *ENDING, *TRIALS, *EPILOGUE)]
    assert [text for text in pages if len(wrap(font, _(text), 12, 404)) > 2] == []


@pytest.mark.parametrize("display", DISPLAYS.values(), ids=DISPLAYS)
def test_the_title_and_level_select_fit_the_display(display):
    player = Player(display, game="imhotep")
    for menu in player.context.screens.top, LevelSelect(player.game, LAST_TRIAL):
        whole = menu.stage.box.grown(0.5)
        for widget in menu.placed():
            shown = menu.scroll_area if widget.scrolls else widget.box
            assert whole.holds(widget.box.left, shown.top)
            assert whole.holds(widget.box.right, shown.bottom)
            assert min(widget.box.width, widget.box.height) >= 76
