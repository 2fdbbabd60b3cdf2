"""Forgets the rows and removes the replays that better runs have displaced."""

from pentacade.shell.store.best_runs import BestRuns
from pentacade.shell.store.record import Record
from pentacade.shell.store.replays import ReplayStore, replays_named_in
from pentacade.shell.store.scores import Scores


def tidy(save: Record, replays: ReplayStore) -> None:
    """Drop what is displaced.

    Call it only while the save and every new replay are safely stored.
    """
    before = replays_named_in(save)
    for mode in save.part("scores").names():
        Scores(save, mode).tidy()
    for key in save.part("best_runs").names():
        BestRuns(save, key, replays).tidy()
    for displaced in sorted(before - replays_named_in(save)):
        replays.remove(displaced)
