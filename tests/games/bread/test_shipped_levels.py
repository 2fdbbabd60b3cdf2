"""Replays the stored proofs. `python -m pentacade.games.bread.prove` searches for new ones."""

from collections import Counter
from itertools import combinations

import pytest

from pentacade.games.bread.bot import make_bot
from pentacade.games.bread.build import build_world
from pentacade.games.bread.campaign import our_campaign
from pentacade.games.bread.check import check_map
from pentacade.games.bread.level import WORLDS
from pentacade.games.bread.proofs.stored import digest_of_search, proofs_of, read_proof
from pentacade.games.bread.rules.layout import Sort
from pentacade.games.bread.rules.recipes import BREADS, bake
from pentacade.sim.dice import Dice
from pentacade.sim.input import IDLE, Input
from pentacade.sim.run import Run
from pentacade.sim.script import InputSpan, expand
from pentacade.sim.setup import Setup
from pentacade.sim.snapshot import digest
from pentacade.sim.world import Outcome
from pentacade.tools.routes.moves import MIN_SPAN_TICKS

ENTRIES = our_campaign()
STALE = "run python -m pentacade.games.bread.prove"
each_level = pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id)


def start(entry):
    setup = Setup("bread", entry.id, "story")
    return Run(setup, build_world(setup))


def test_the_worlds_come_in_order_and_their_levels_have_titles_of_their_own():
    counts = Counter(entry.world for entry in ENTRIES)
    assert list(counts.items()) == list(zip(WORLDS, (4, 4, 4, 6, 6, 6), strict=True))
    assert len({entry.title for entry in ENTRIES}) == len(ENTRIES)


def test_the_first_level_starts_in_cell_3_11():
    assert (ENTRIES[0].path.name, ENTRIES[0].level.layout.start) == ("levels-a.json", (3, 11))


def test_every_bread_in_the_book_can_be_baked_in_some_level():
    baked = set()
    for entry in ENTRIES:
        kinds = [item.kind for item in entry.level.layout.items_of(Sort.FLAVOURING)]
        baked |= {bake(some) for n in range(len(kinds) + 1) for some in combinations(kinds, n)}
    assert baked == set(BREADS)


@each_level
def test_the_map_checks_without_a_word(entry):
    report = check_map(entry.path, None)
    assert report.errors + report.warnings == []


@each_level
def test_the_stored_search_is_of_this_map_and_found_no_dead_end(entry):
    verdict = proofs_of(entry.id).verdict()
    assert verdict["searched"] == digest_of_search(entry.level), STALE
    assert verdict["faults"] == []


@each_level
@pytest.mark.parametrize("flavourings", [False, True], ids=["plain", "flavourings"])
def test_the_proof_wins_without_losing_a_life(entry, flavourings):
    run, proof = start(entry), read_proof(entry.id, flavourings=flavourings)
    run.play(expand(proof))
    world = run.world
    assert (world.outcome, world.lives_lost) == (Outcome.WON, 0)
    assert not flavourings or all(map(world.has, world.layout.items_of(Sort.FLAVOURING)))
    assert min(span.ticks for span in proof[:-1]) >= MIN_SPAN_TICKS
    assert digest(world) == proofs_of(entry.id).verdict()["endings"][flavourings], STALE


def test_the_bot_plays_the_proof():
    run = start(ENTRIES[0])
    run.play(run.inputs_of(make_bot(run.setup)))
    assert run.summary()["digest"] == proofs_of(ENTRIES[0].id).verdict()["endings"][0]


@each_level
def test_nothing_comes_for_a_player_who_is_reading_the_hint(entry):
    run = start(entry)
    run.play([IDLE] * 1800)
    assert run.world.lives_lost == 0


@each_level
def test_random_play_from_along_the_proof_never_ends_inside_a_solid(entry):
    world, dice = start(entry).world, Dice(1)
    for tick, given in enumerate(expand(read_proof(entry.id, flavourings=True))):
        world.step(given)
        if tick % 150 == 0:
            stray = world.clone()
            spans = [InputSpan(dice.between(1, 30), Input(dice.below(32))) for _ in range(20)]
            for each in expand(spans):
                stray.step(each)
                assert stray.down_ticks or not stray.hero.is_in_solid(stray.grid)
