import pytest

from pentacade.games.imhotep.rules.behaviours import FUSE_TICKS
from pentacade.games.imhotep.rules.events import EventKind
from pentacade.games.imhotep.rules.placing import take_back_ticks
from pentacade.games.imhotep.rules.snakes import SNAKE_HEALTH
from pentacade.games.imhotep.rules.world import MAX_HEALTH, SAFE_TICKS
from pentacade.sim.platformer.grid import TILE
from pentacade.sim.world import Outcome
from tests.support.imhotep_play import Play

SPIKES = "......\n......\n.@^.+D\n######"
SAW = "1: saw axis=x travel=8\n............\n............\n@.1........D\n############"
DARTS = "............\n............\n..@......D.<\n############"
SNAKE = """
    ..............
    ..............
    ..............
    @.............
    ##.sssssssss.D
    ##############
"""


def hurts(play):
    return [event.subject for event in play.heard(EventKind.HURT)]


def test_three_touches_of_spikes_lose_the_room_with_a_safe_spell_between():
    play = Play(SPIKES)
    play.run(f"14 right; {SAFE_TICKS - 20}")
    assert hurts(play) == ["spikes"]
    play.run("300")
    assert hurts(play) == ["spikes"] * 3
    assert (play.world.health, play.world.outcome) == (0, Outcome.LOST)
    assert play.heard(EventKind.DIED)


@pytest.mark.parametrize(
    ("drawing", "script"),
    [
        ("####\n.^..\n....\n.@.D\n####", "30 jump"),
        ("#...\n#^..\n#.@D\n####", "30 left"),
    ],
)
def test_spikes_hurt_from_a_ceiling_and_from_a_wall(drawing, script):
    play = Play(drawing)
    play.run(script)
    assert hurts(play) == ["spikes"]


def test_an_ankh_heals_once():
    play = Play(SPIKES)
    play.run("42 right; 30")
    assert hurts(play) == ["spikes"]
    assert (play.world.health, play.world.ankhs) == (MAX_HEALTH, ())


def test_an_ankh_waits_until_it_is_needed():
    play = Play("......\n@.+..D\n######")
    play.run("40 right")
    assert play.world.ankhs == ((2, 1),)


@pytest.mark.parametrize(
    "drawing",
    [
        "############\n............\n@..sssssss.D\n############",
        "1: shooter direction=down period=0.2\n####1####\n.........\n@.......D\n#########",
    ],
    ids=["snake", "darts"],
)
@pytest.mark.parametrize(
    "script", ["900 right", "12 right jump; 8 right; " * 45], ids=["run", "hop"]
)
def test_health_buys_no_way_past_but_invincibility_does(drawing, script):
    for invincible, outcome in (False, Outcome.LOST), (True, Outcome.WON):
        play = Play(drawing)
        play.world.invincible = invincible
        play.run(script)
        assert play.world.outcome is outcome


def test_a_pit_loses_the_room_and_nothing_happens_after():
    play = Play("....\n@..D\n#..#")
    play.run("14 right; 100")
    assert play.world.outcome is Outcome.LOST
    assert play.events[-1].kind is EventKind.FELL


def test_a_still_saw_cuts():
    play = Play("....\n@.OD\n####")
    play.run("25 right")
    assert hurts(play) == ["saw"]


def test_a_saw_runs_the_length_of_its_track_until_a_block_turns_it():
    play = Play(SAW)
    play.run("330")
    assert [event.x // TILE for event in play.heard(EventKind.SAW_REVERSED)] == [10, 2]
    play.place("simple", 6, 2)
    play.run("80")
    assert [event.x // TILE for event in play.heard(EventKind.SAW_TURNED)] == [5]
    assert take_back_ticks(play.world) == 0


def test_a_saw_with_no_room_is_jammed_quietly_until_the_block_goes():
    play = Play(SAW)
    play.place("timed", 3, 2)
    play.run("200")
    assert play.world.saws[0].jammed
    assert len(play.events) - len(play.heard(EventKind.BLOCK_TICKED)) <= 3
    play.run("80")
    assert play.world.saws[0].x > 3 * TILE


def test_darts_are_announced_come_regularly_and_hurt():
    play = Play(DARTS)
    play.run("180")
    shots = [
        e.kind for e in play.events if e.kind in (EventKind.SHOOTER_PRIMED, EventKind.DART_FIRED)
    ]
    assert shots == [EventKind.SHOOTER_PRIMED, EventKind.DART_FIRED] * 2
    assert set(hurts(play)) == {"dart"}


@pytest.mark.parametrize("kind", ["simple", "horizontal"])
def test_a_dart_dies_on_a_block(kind):
    play = Play(DARTS)
    play.place(kind, 4, 2)
    play.run("300")
    assert hurts(play) == []
    assert len(play.heard(EventKind.DART_STOPPED)) >= 3


def test_darts_sent_through_a_portal_kill_a_snake():
    play = Play("""
        ..........
        @.D......<
        ####......
        ..........
        ..........
        sss.......
        ##########
    """)
    play.place("portal", 7, 1)
    play.place("portal", 7, 5)
    play.run("400")
    assert len(play.heard(EventKind.SNAKE_HURT)) == SNAKE_HEALTH - 1
    assert play.world.snakes == []


def test_a_dart_cannot_loop_through_a_portal():
    play = Play("............\n@D..........\n##.........<\n############")
    play.run("20")
    play.place("portal", 4, 2)
    play.place("portal", 10, 2)
    play.run("80")
    assert len(play.heard(EventKind.TELEPORTED)) == 1
    play.run("20")
    assert play.heard(EventKind.DART_STOPPED)


def test_a_snake_keeps_to_its_territory_and_ignores_other_platforms():
    play = Play(SNAKE)
    places = []
    for _ in range(120):
        play.run("10")
        places.append(play.world.snakes[0].x / TILE)
    assert 3 < min(places) < 3.6
    assert 11.4 < max(places) < 12
    assert not play.heard(EventKind.SNAKE_ALERTED)


def test_a_snake_rattles_then_rears_then_bites():
    play = Play(SNAKE)
    play.run("42 right; 80")
    story = (EventKind.SNAKE_ALERTED, EventKind.SNAKE_BIT, EventKind.HURT)
    assert tuple(event.kind for event in play.events if event.kind in story) == story


def test_a_block_on_its_platform_draws_a_snake_away_from_imhotep():
    play = Play(SNAKE)
    play.place("simple", 12, 4)
    play.run("70 right; 400")
    assert len(play.heard(EventKind.SNAKE_DECOYED)) == 1
    assert play.world.snakes[0].cell == (11, 4)
    assert hurts(play) == []


def test_an_exploding_decoy_kills_a_snake():
    play = Play(SNAKE)
    play.place("exploding", 11, 4)
    play.run(f"{FUSE_TICKS}")
    assert [event.subject for event in play.heard(EventKind.SNAKE_DEFEATED)] == ["blast"]


def test_a_portal_carries_a_snake_off_once():
    play = Play(SNAKE)
    play.place("portal", 10, 4)
    play.place("portal", 11, 2)
    play.run("400")
    assert [event.subject for event in play.heard(EventKind.TELEPORTED)] == ["snake"]
    assert play.world.snakes[0].cell == (11, 1)


def test_an_invincible_imhotep_walks_over_spikes():
    play = Play(SPIKES)
    play.world.invincible = True
    play.run("70 right")
    assert (hurts(play), play.world.outcome) == ([], Outcome.WON)
