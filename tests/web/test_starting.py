"""The ways that a page starts, and what it says when it cannot."""

import re
import zipfile
import zlib
from ipaddress import IPv4Address

import pytest

from pentacade.hosts.web.build.folder import write_zip
from pentacade.hosts.web.build.runtime import FILE_BYTES, PYODIDE
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.hosts.web.serve.lan import make_tls
from tests.support.bread_pack import write_pack
from tests.support.browser import (
    IN_BROWSER,
    SMALL_WINDOW,
    SUB_PATH,
    blank_tab,
    serving,
    site,
    site_url,
    under_sub_path,
)

pytestmark = IN_BROWSER

BLOCK_STORAGE = """Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("denied", "SecurityError"); },
})"""


def named(files, part):
    return next(name for name in files if part in name)


def test_the_bar_follows_the_download_and_the_snapshot_needs_no_library():
    with blank_tab(SMALL_WINDOW) as tab:
        held = []
        tab.page.route(re.compile(r"/snapshot\.|python_stdlib"), held.append)
        tab.visit(site_url())
        tab.page.wait_for_function("window.bar?.ariaValueNow > 30")
        assert int(tab.page.get_attribute("#bar", "aria-valuenow")) < 80
        assert tab.status() == {"screen": "loading", "summary": None}
        held.pop().continue_()
        tab.wait_until_loaded()
        assert tab.screen == "launcher"
        tab.page.wait_for_selector("#cover", state="hidden")
        assert not held

        tab.python("0", before="app.context.screens.top.update = lambda _: 1 / 0")
        tab.wait_for_python("app.context.notices.waiting")
        assert "ZeroDivisionError" in tab.errors.pop()
        assert tab.screen == "launcher"

        tab.python("0", before="app.context.screens.update = lambda _: 1 / 0")  # past all recovery
        tab.page.wait_for_selector("#trouble")
        assert "saved progress is safe" in tab.trouble()
        assert "ZeroDivisionError" in tab.page.text_content("#details")
        assert "ZeroDivisionError" in tab.errors.pop()


def test_a_bad_address_is_explained_as_text_with_a_way_out():
    with blank_tab(SMALL_WINDOW) as tab:
        tab.visit(site_url(), game="<b>chess")
        assert tab.trouble().startswith("There is no game '<b>chess'; choose from bread")
        assert tab.page.get_attribute("#way", "href") == f"/{SUB_PATH}"


@pytest.mark.parametrize(
    ("part", "content", "words"),
    [
        ("asm.wasm", None, "the server answered 404 for pyodide.asm.wasm"),
        ("asm.wasm", b"\0asm from the future", "This browser cannot run the games"),
        ("python/data", b"cut short", "did not arrive whole"),
        ("painter.js", None, "a script is missing"),
        ("painter.js", b"syntax from the future", "This browser cannot run the games"),
        ("shell/assets/atlas-0", None, "atlas-0.webp did not load"),
    ],
)
def test_a_file_that_fails_is_explained_on_the_page(part, content, words):
    files = dict(site(installable=False))
    name = named(files, part)
    del files[name]
    with (
        serving(files | ({name: content} if content else {})) as server,
        blank_tab(SMALL_WINDOW) as tab,
    ):
        tab.visit(server.url)
        assert words in tab.trouble()
        tab.expect_errors()


@pytest.mark.sweep
@pytest.mark.parametrize("bytes_over", [0, -1])
def test_with_a_broken_snapshot_no_storage_and_a_doubtful_certificate_it_still_plays(bytes_over):
    """All at once, because a cold start is slow."""
    files = site(installable=False)
    name = named(files, "snapshot.")
    blank = bytes(len(zlib.decompress(files[name])) + bytes_over)
    files = files | {name: zlib.compress(blank, 1)}
    with (
        serving(files, make_tls(IPv4Address("127.0.0.1"))) as server,
        blank_tab(SMALL_WINDOW, ignore_https_errors=True) as tab,
    ):
        tab.page.add_init_script(BLOCK_STORAGE)
        warnings = []
        tab.page.on("console", lambda message: warnings.append(message.text))
        tab.open(server.url)
        assert any("Python starts cold" in warning for warning in warnings)
        assert tab.page.evaluate("isSecureContext")
        assert tab.screen == "launcher"
        assert "the browser blocks storage" in tab.notices[0]


@pytest.mark.sweep
def test_a_zipped_pack_plays_in_another_sites_frame_on_a_runtime_from_elsewhere(tmp_path):
    pack = write_pack(tmp_path / "Crème pack", "......\n.S..O.\n######")
    site(installable=False)  # skips without npm
    runtime = {f"elsewhere/{name}": data for name, data in PYODIDE.files(FILE_BYTES).items()}
    with serving(runtime) as server, serving({}) as shop, blank_tab(SMALL_WINDOW) as tab:
        plan = Plan(pack=pack, runtime=server.url + "elsewhere", installable=False)
        write_zip(tmp_path / "site.zip", build_site(plan))
        with zipfile.ZipFile(tmp_path / "site.zip") as upload:
            server.files = runtime | under_sub_path({n: upload.read(n) for n in upload.namelist()})
        frame = f'<iframe src="{server.url}{SUB_PATH}index.html?v=1" width=440 height=240>'
        shop.files = {"index.html": b"<link rel=icon href=data:,>" + frame.encode()}
        tab.servers.append(server.url)
        tab.visit(shop.url)
        tab.game = tab.page.wait_for_selector("iframe").content_frame()
        tab.wait_until_loaded()
        assert tab.screen == "title"
        assert "All games" not in tab.python(
            "[each.label for each in app.context.screens.top.placed()]"
        )
        tab.page.mouse.click(20, 20)
        tab.press("Enter")
        tab.wait_for_screen("play")
        with tab.holding("ArrowLeft"):  # the clock waits for the first move
            assert tab.wait_ticks(2)["level"] == "one"
        assert tab.python(
            "[path for path in app.context.assets.loaded if path.startswith('user/')]"
        )
