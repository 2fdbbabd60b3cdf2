from pentacade.shell.host.events import TextEdited


def command(player, line):
    if player.screen != "console":
        player.press("Backquote")
    player.send(TextEdited(line))
    player.press("Enter")
    return player.context.log[-1]


def test_help_lists_the_games_own_commands_too(playing):
    assert command(playing, "help") == "bonus: a hundred points"


def test_a_command_that_changes_the_world_is_recorded_and_marks_the_run(playing):
    command(playing, "boxes")
    run = playing.app.playing.run
    assert (playing.app.context.debug.hit_boxes, run.assisted) == (True, False)
    command(playing, "BONUS")
    assert (run.world.score, run.assisted, run.spans[-1].first.command) == (100, True, "bonus")


def test_go_plays_another_level_as_an_assisted_run(playing):
    assert "choose from one, two" in command(playing, "go nowhere")
    command(playing, "go two")
    assert (playing.summary["level"], playing.app.playing.run.assisted) == ("two", True)


def test_python_is_not_a_command(playing):
    assert "no command" in command(playing, "__import__('os').getcwd()")


def test_frame_times_stay_on_screen_after_the_console_closes(playing):
    command(playing, "frames")
    playing.press("Backquote")
    assert playing.screen == "play"
    assert any("worst 17 ms" in text for text in playing.texts())
