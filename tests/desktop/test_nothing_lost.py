"""Saving for real, in processes that are killed and that get in each other's way."""

import os
import signal
import time
from itertools import count
from random import Random

import pytest

from pentacade.hosts.desktop.disk import Disk
from pentacade.shell.host.events import Written
from pentacade.shell.store.storage import Storage

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*use of fork"),
]


class Copy:
    """One running copy of the app, as far as saving goes."""

    def __init__(self, folder):
        self.notices, self._requests, self._disk = [], [], Disk(folder)
        self._storage = Storage(self._disk.read_all(), self._requests.append, self.notices.append)
        self.save = self._storage.record("save-a.json")

    def finish_writing(self):
        while not self._storage.settled:
            self._storage.flush()
            answer = self._disk.write(self._requests.pop())
            is_written = isinstance(answer, Written)
            (self._storage.on_written if is_written else self._storage.on_conflict)(answer)


def in_a_child(work):
    if pid := os.fork():
        return pid
    try:
        work()
    finally:
        os._exit(0)


@pytest.mark.sweep
def test_killed_200_times_while_saving_the_last_finished_save_always_opens(data_folder):
    first = Copy(data_folder)
    first.save.set("padding", "x" * 20_000)
    first.finish_writing()
    chance = Random(1)
    for _ in range(200):
        reader, writer = os.pipe()

        def save_for_ever(writer=writer):
            copy = Copy(data_folder)
            for score in count(copy.save.get("score", 0) + 1):
                copy.save.set("score", score)
                copy.finish_writing()
                os.write(writer, b"%d " % score)

        pid = in_a_child(save_for_ever)
        os.close(writer)
        with os.fdopen(reader, "rb") as reports:
            reports.peek()
            time.sleep(chance.uniform(0, 0.004))
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            reported = int(reports.read().split()[-1])
        after = Copy(data_folder)
        assert (after.save.get("score", 0) - reported, after.notices) in ((0, []), (1, []))


def test_two_copies_saving_at_once_lose_no_score(data_folder):
    def play(name):
        copy = Copy(data_folder)
        for number in range(30):
            copy.save.add("scores", f"{name} {number}")
            copy.finish_writing()

    for pid in [in_a_child(lambda name=name: play(name)) for name in ("one", "other")]:
        os.waitpid(pid, 0)
    assert len(Copy(data_folder).save.get("scores", [])) == 60


def test_a_data_folder_that_cannot_be_written_gives_a_notice_and_keeps_the_score(tmp_path):
    (tmp_path / "file").touch()
    copy = Copy(tmp_path / "file" / "home")
    copy.save.set("score", 5)
    copy.finish_writing()
    assert copy.save.get("score", 0) == 5
    assert copy.notices[0].startswith("Could not save (not a directory)")
