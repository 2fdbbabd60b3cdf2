"""What every shipped room must hold to. Proofs are replayed here; `prove` does the searching."""

from functools import cache
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

import pytest

from pentacade.games.imhotep.bot import make_bot
from pentacade.games.imhotep.build import build_world
from pentacade.games.imhotep.campaign import our_campaign, our_entry
from pentacade.games.imhotep.folders import ASSETS, ROOMS
from pentacade.games.imhotep.level import CLUSTERS
from pentacade.games.imhotep.proofs.plans import read_plans
from pentacade.games.imhotep.proofs.prover import digest_of_search
from pentacade.games.imhotep.proofs.solver import PLACING_GAP_TICKS
from pentacade.games.imhotep.proofs.stored import our_proofs, play_through
from pentacade.games.imhotep.proofs.validator import is_bouncing
from pentacade.games.imhotep.rules import STORY
from pentacade.games.imhotep.rules.events import PUZZLE_EVENTS, EventKind
from pentacade.games.imhotep.rules.layout import CRACKED, KINDS, WARD
from pentacade.games.imhotep.rules.sight import is_in_view
from pentacade.games.imhotep.rules.world import ImhotepWorld
from pentacade.shell.campaign.medals import Medal, medal_for, medal_times
from pentacade.sim.platformer.grid import SOLID
from pentacade.sim.run import Run
from pentacade.sim.script import expand
from pentacade.sim.setup import Setup
from pentacade.sim.snapshot import digest
from pentacade.sim.world import Outcome
from pentacade.tools.routes.moves import MIN_SPAN_TICKS

TEACHING = {
    "first-steps": "simple",
    "mind-the-points": "simple",
    "borrowed-time": "timed",
    "over-and-under": "simple",
    "no-way-back": "once",
    "turn-back": "simple",
    "a-draughty-corridor": "simple",
    "spring-in-the-step": "bouncy",
    "the-ferry": "horizontal",
    "going-up": "vertical",
    "snake-charming": "simple",
    "a-door-where-none-was": "exploding",
    "a-growing-concern": "cell",
    "the-jackals-shortcut": "portal",
}
IDS = [entry.id for entry in our_campaign()]
TRIALS = IDS[36:]
PUZZLES = [each for each in IDS if each not in (*TEACHING, *TRIALS)]
every_room = pytest.mark.parametrize("room_id", IDS)
every_trial = pytest.mark.parametrize("room_id", TRIALS)


class Placing(NamedTuple):
    tick: int
    kind: str
    cell: tuple[int, int]
    is_fair: bool


class Played(NamedTuple):
    world: ImhotepWorld
    happened: set[EventKind]
    placings: list[Placing]
    key_changes: list[int]
    route: set[tuple[int, int]]


@cache
def played(room_id):
    return [play(room_id, name) for name in our_proofs(room_id).names()]


def play(room_id, name):
    result = Played(ImhotepWorld.starting(our_entry(room_id).level.layout), set(), [], [], set())
    world, held = result.world, 0
    for given in expand(our_proofs(room_id).read(name)):
        assert not given.command
        if given.place:
            is_still = world.hero.at_rest or is_bouncing(world)
            is_fair = is_still and is_in_view(world.hero, world.grid, given.place)
            result.placings.append(
                Placing(world.ticks, KINDS[given.slot - 1], given.place, is_fair)
            )
        if given.held != held:
            result.key_changes.append(world.ticks)
        held = given.held
        result.happened.update(event.kind for event in world.step(given))
        result.route.add(world.hero.cell)
    return result


def kinds_of(proof):
    return {placing.kind for placing in proof.placings}


def obstacles_of(layout):
    found = {
        "spikes": layout.spikes,
        "still saw": any(track.first == track.last for track in layout.tracks),
        "moving saw": any(track.first != track.last for track in layout.tracks),
        "shooter": layout.shooters,
        "ward": any(bits & WARD for bits in layout.grid.cells),
        "snake": layout.territories,
        "cracked stone": any(bits & CRACKED for bits in layout.grid.cells),
    }
    return [obstacle for obstacle, is_there in found.items() if is_there]


def differ(one, other):
    """By their kinds, or by half of one's blocks lying three cells from all of the other's."""

    def is_far(placing):
        x, y = placing.cell
        return all(
            max(abs(x - a), abs(y - b)) >= 3 for a, b in (each.cell for each in other.placings)
        )

    is_half_far = 2 * sum(map(is_far, one.placings)) >= len(one.placings)
    return kinds_of(one) != kinds_of(other) or is_half_far


@every_room
def test_its_verdict_is_clean_and_not_stale(room_id):
    entry, verdict = our_entry(room_id), our_proofs(room_id).verdict()
    fix = f"run python -m pentacade.games.imhotep.prove {room_id}"
    assert verdict, fix
    assert verdict["searched"] == digest_of_search(entry.level, read_plans(entry.path)), fix
    assert verdict["faults"] == []
    assert verdict["endings"] == [digest(proof.world) for proof in played(room_id)], fix


@every_room
def test_every_proof_wins_unhurt_at_a_human_pace(room_id):
    for world, happened, placings, key_changes, _route in played(room_id):
        assert (world.outcome, world.times_hurt) == (Outcome.WON, 0)
        assert EventKind.PLACING_REFUSED not in happened
        assert placings
        assert all(placing.is_fair for placing in placings)
        assert all(b.tick - a.tick >= PLACING_GAP_TICKS for a, b in pairwise(placings))
        assert all(b - a >= MIN_SPAN_TICKS for a, b in pairwise(key_changes))


@every_room
def test_its_scarab_has_a_proof_and_is_not_on_every_way(room_id):
    assert {proof.world.has_scarab for proof in played(room_id)} == {True, False}


@every_room
def test_it_is_titled_hinted_lit_and_runs_left_to_right(room_id):
    level = our_entry(room_id).level
    assert level.warnings == ()
    assert level.title != room_id
    assert level.hint.endswith((".", "!", "?"))
    assert any(kind == "torch" for _cell, kind in level.decorations)
    assert level.layout.start[0] < level.layout.door[0]


@every_room
def test_the_puzzle_it_names_happens_in_a_proof(room_id):
    puzzle = PUZZLE_EVENTS.get(our_entry(room_id).level.puzzle, EventKind.BLOCK_PLACED)
    assert any(puzzle in proof.happened for proof in played(room_id))


@every_room
def test_it_teaches_one_kind_or_is_a_tight_puzzle_with_two_ways(room_id):
    layout, proofs = our_entry(room_id).level.layout, played(room_id)
    if room_id in TEACHING:
        assert list(layout.stock) == [TEACHING[room_id]]
        return
    assert any(differ(one, other) for one in proofs for other in proofs if one is not other)
    assert sum(layout.stock.values()) <= max(proof.world.stock.placed for proof in proofs) + 2
    air = [bits for bits in layout.grid.cells if not bits & SOLID]
    assert 4 * sum(bool(bits & WARD) for bits in air) <= len(air)


@every_trial
def test_a_trial_is_large_and_takes_four_to_ten_blocks_of_several_kinds(room_id):
    layout, proofs = our_entry(room_id).level.layout, played(room_id)
    assert layout.grid.columns * layout.grid.rows >= 600
    assert len(layout.stock) >= 3
    assert all(4 <= proof.world.stock.placed <= 10 for proof in proofs)


@every_trial
def test_a_trial_has_three_proofs_that_all_differ(room_id):
    proofs = played(room_id)
    assert len(proofs) >= 3
    assert all(differ(one, other) or differ(other, one) for one, other in combinations(proofs, 2))


@every_trial
def test_a_trial_has_two_proofs_that_keep_apart_for_a_quarter_of_the_way(room_id):
    def share_apart(one, other):
        near = {(x + a, y + b) for x, y in other.route for a in (-1, 0, 1) for b in (-1, 0, 1)}
        return len(one.route - near) / len(one.route)

    assert max(share_apart(*pair) for pair in permutations(played(room_id), 2)) >= 1 / 4


@every_trial
def test_par_is_the_fewest_blocks_of_any_proof_and_the_stock_allows_more(room_id):
    level, counts = (
        our_entry(room_id).level,
        [proof.world.stock.placed for proof in played(room_id)],
    )
    assert level.par == min(counts) < max(counts)
    assert sum(level.layout.stock.values()) >= level.par + 3


@pytest.mark.parametrize("room_id", ["the-long-root", "the-doorstop"])
def test_the_second_way_keeps_clear_of_the_rooms_trick(room_id):
    trick = PUZZLE_EVENTS[our_entry(room_id).level.puzzle]
    assert {trick in proof.happened for proof in played(room_id)} == {True, False}


def test_tutors_come_in_order_and_no_block_comes_before_its_tutor():
    tutors = []
    for entry in our_campaign():
        tutors += [entry.level.tutor] if entry.level.tutor else []
        assert set(entry.level.layout.stock) <= {tutor.dialog for tutor in tutors}, entry.id
    assert tuple(tutor.dialog for tutor in tutors) == KINDS
    names = ["baboon", "cat", "beetle", "cat", "baboon", "baboon", "ptah", "cow", "jackal"]
    assert [tutor.kind for tutor in tutors] == names


def test_every_obstacle_is_first_met_in_its_teaching_room():
    first_met = {}
    for entry in our_campaign():
        for obstacle in obstacles_of(entry.level.layout):
            first_met.setdefault(obstacle, entry.id)
    assert first_met == {
        "spikes": "mind-the-points",
        "still saw": "over-and-under",
        "moving saw": "turn-back",
        "shooter": "a-draughty-corridor",
        "ward": "the-ferry",
        "snake": "snake-charming",
        "cracked stone": "a-door-where-none-was",
    }


def test_nine_levels_of_six_follow_one_another_and_hold_every_teaching_room():
    clusters = [entry.cluster for entry in our_campaign()]
    assert clusters == [level for level in range(1, CLUSTERS + 1) for _room in range(6)]
    assert len(set(IDS)) == len({entry.title for entry in our_campaign()}) == 54
    assert [entry.id for entry in our_campaign() if entry.is_a_trial] == TRIALS
    assert [each for each in IDS if each in TEACHING] == list(TEACHING)


def test_fifteen_puzzles_turn_on_more_than_standing_on_a_block():
    def shows_its_event(room_id):
        event = PUZZLE_EVENTS.get(our_entry(room_id).level.puzzle)
        return any(event in proof.happened for proof in played(room_id))

    assert sum(map(shows_its_event, PUZZLES)) >= 15


def test_twelve_puzzles_have_no_proof_with_one_kind_alone():
    fewest = [min(len(kinds_of(proof)) for proof in played(each)) for each in PUZZLES]
    assert sum(kinds >= 2 for kinds in fewest) >= 12


def test_portals_carry_imhotep_darts_and_snakes():
    room = our_entry("special-delivery")
    proofs = our_proofs(room.id)
    runs = [play_through(room.level.layout, proofs.read(name))[1] for name in proofs.names()]
    sent = {event.subject for run in runs for event in run if event.kind is EventKind.TELEPORTED}
    assert sent == {"hero", "dart", "snake"}


def test_no_map_plan_or_proof_is_left_over_from_another_room():
    files = [*ROOMS.glob("*.json"), *ROOMS.glob("*.plan"), *(ASSETS / "proofs").rglob("*.*")]
    assert {path.name.partition(".")[0] for path in files} == set(IDS)


def test_medals_follow_the_fastest_proof():
    fastest = min(proof.world.ticks for proof in played("first-steps"))
    gold, silver, bronze = medal_times(our_proofs("first-steps")).values()
    assert (gold, silver, bronze) == (fastest * 6 // 5, fastest * 8 // 5, fastest * 5 // 2)
    earned = [
        medal_for(ticks, medal_times(our_proofs("first-steps")))
        for ticks in (gold, gold + 1, bronze, bronze + 1)
    ]
    assert earned == [Medal.GOLD, Medal.SILVER, Medal.BRONZE, None]


def test_the_bot_wins_a_room():
    setup = Setup("imhotep", "the-ferry", STORY)
    run, bot = Run(setup, build_world(setup)), make_bot(setup)
    run.play(bot(run.world) for _ in range(3000))
    assert run.summary()["outcome"] == "won"
