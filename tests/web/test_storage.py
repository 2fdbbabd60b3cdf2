"""Stored files, and files to and from the player."""

import os

import pytest

from pentacade.shell.host.events import (
    Conflicted,
    Copied,
    Exported,
    Fetched,
    FileOffered,
    TextEdited,
    Written,
)
from pentacade.shell.host.requests import (
    CopyText,
    EditText,
    Export,
    Fetch,
    PickFile,
    Remove,
    StopEditing,
    Write,
)
from tests.support.browser import IN_BROWSER, LAPTOP, Tab
from tests.web.puppet import Puppet, puppet

pytestmark = IN_BROWSER

EVERY_BYTE = bytes(range(256))


@pytest.fixture(scope="module")
def host():
    with puppet() as host:
        yield host


def test_a_file_and_the_copy_before_it_survive_a_reload(host):
    host.ask(Write("a.json", b"first"), Write("a.json", EVERY_BYTE))
    assert host.heard(Written, Conflicted, count=2) == [Written("a.json")] * 2
    host.start()
    stored = host.environment.stored
    assert (stored["a.json"], stored["a.json.bak"]) == (EVERY_BYTE, b"first")


def test_files_are_kept_under_our_own_name_since_other_games_may_share_the_origin(host):
    host.ask(Write("b.json", b"ours"))
    host.heard(Written)
    assert [each["name"] for each in host.page.evaluate("indexedDB.databases()")] == ["pentacade"]
    assert host.page.evaluate("localStorage.length") == 0


def test_a_replay_is_fetched_when_asked_for_and_can_be_removed(host):
    name = "replays/bread-1.json"
    host.ask(Write(name, b"first"), Write(name, b"second"))
    host.heard(Written, count=2)
    host.start()
    assert not any(each.startswith("replays/") for each in host.environment.stored)
    host.ask(Write(name, b"second"), Fetch(name), Remove(name), Fetch(name), Fetch(f"{name}.bak"))
    assert host.heard(Written, Conflicted, Fetched, count=4) == [
        Written(name),
        Fetched(name, b"second"),
        Fetched(name, b""),
        Fetched(f"{name}.bak", b""),
    ]


def test_one_tab_never_writes_over_what_it_has_not_seen_of_another(host):
    with host.page.context.new_page() as page:
        other = Puppet(Tab(page, LAPTOP), host.server)
        other.ask(Write("b.json", b"theirs"))
        assert other.heard(Written) == [Written("b.json")]
    host.ask(Write("b.json", b"ours"), Write("b.json", b"ours again"))
    assert host.heard(Written, Conflicted, count=2) == [Conflicted("b.json", b"theirs")] * 2
    host.ask(Write("b.json", b"merged"))
    assert host.heard(Written, Conflicted) == [Written("b.json")]


def test_full_storage_is_reported_and_not_called_saved():
    with puppet() as host:
        quota = {"origin": host.server.url.rstrip("/"), "quotaSize": 1}
        host.tab.cdp.send("Storage.overrideQuotaForOrigin", quota)
        host.start()
        host.ask(Write("c.json", os.urandom(200_000)))
        assert host.heard(Written) == [Written("c.json", "the browser's storage is full")]


def test_an_export_is_downloaded_and_can_be_picked_again(host, tmp_path):
    path = tmp_path / "progress.json"
    with host.page.expect_download() as download:
        host.ask(Export(path.name, EVERY_BYTE))
    assert download.value.suggested_filename == path.name
    assert host.heard(Exported) == [Exported("Downloads/progress.json")]
    download.value.save_as(path)
    with host.page.expect_file_chooser() as chooser:
        host.ask(PickFile())
    chooser.value.set_files(path)
    assert host.heard(FileOffered) == [FileOffered(path.name, EVERY_BYTE)]


def test_a_dropped_file_is_offered(host):
    host.tab.drop("é.json", EVERY_BYTE)
    assert host.heard(FileOffered) == [FileOffered("é.json", EVERY_BYTE)]


@pytest.mark.parametrize("allowed", ["true", "false"])
def test_copied_text_can_be_pasted_even_where_a_frame_forbids_the_clipboard(host, allowed):
    host.page.evaluate(f"() => {{ document.featurePolicy.allowsFeature = () => {allowed}; }}")
    host.page.mouse.click(5, 5)
    host.ask(CopyText(f"Score {allowed}"))
    assert host.heard(Copied) == [Copied()]
    host.ask(EditText("", 20))
    host.page.keyboard.press("ControlOrMeta+v")
    assert host.heard(TextEdited) == [TextEdited(f"Score {allowed}")]
    host.ask(StopEditing())
