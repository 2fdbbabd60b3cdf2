import errno
import os

from pentacade.hosts.desktop.disk import Disk
from pentacade.hosts.desktop.files import export, offer
from pentacade.shell.host.events import Conflicted, FileOffered, Written
from pentacade.shell.host.requests import Export, Write


def test_a_write_keeps_the_previous_copy(data_folder):
    disk = Disk(data_folder)
    assert disk.read_all() == {}
    for data in b"1", b"2", b"3":
        assert disk.write(Write("a.json", data)) == Written("a.json")
    assert Disk(data_folder).read_all() == {"a.json": b"3", "a.json.bak": b"2"}


def test_a_write_over_another_copys_is_held_back_once(data_folder):
    ours, theirs = Disk(data_folder), Disk(data_folder)
    theirs.write(Write("a.json", b"theirs"))
    assert ours.write(Write("a.json", b"ours")) == Conflicted("a.json", b"theirs")
    assert ours.write(Write("a.json", b"both")) == Written("a.json")


def test_a_full_disk_is_reported_and_leaves_the_file_as_it_was(data_folder, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    disk = Disk(data_folder)
    disk.write(Write("a.json", b"1"))
    monkeypatch.setattr(os, "fsync", full)
    assert disk.write(Write("a.json", b"2")) == Written("a.json", "no space left on device")
    assert {path.name: path.read_bytes() for path in data_folder.glob("a*")} == {"a.json": b"1"}


def test_a_file_that_cannot_be_read_is_told_from_a_missing_one(data_folder):
    (data_folder / "a.json").mkdir(parents=True)
    assert Disk(data_folder).read_all() == {"a.json": None}


def test_an_export_never_replaces_an_earlier_one(data_folder):
    for data in b"1", b"2":
        assert not export(Export("progress.json", data)).error
    folder = data_folder / "exports"
    assert offer(folder / "progress.json") == FileOffered("progress.json", b"1")
    assert offer(folder / "progress-2.json").data == b"2"
