"""Plays the built site in the system's Chromium, the way a person would.

    pytestmark = IN_BROWSER

    def test_a_tap_throws():
        with open_tab(PHONE_UPRIGHT.coarse, game="monkey", start=1, seed=3) as tab:
            tab.tilt(0.4)
            tab.wait_until("summary.player.x > 400")
            tab.tap(200, 400)

Leaving the block fails the test if the page logged an error or asked another server for anything.
The site, its server and Chromium are started on first use, and shared.
"""

import atexit
import io
import json
import math
import os
import shutil
import threading
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode, urljoin

import pytest
from PIL import Image
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import sync_playwright

from benchmarks.browser.chromium import FLAGS, NAMES
from pentacade.hosts.web.build.site import Plan, build_site
from pentacade.hosts.web.serve.server import SiteServer

IN_BROWSER = pytest.mark.xdist_group("browser")
"""Keeps the browser's tests in one worker, so that they share one site and one Chromium."""

PATIENCE_MS = 120_000
"""Long, since no test here is about speed and a machine may be busy."""
SUB_PATH = "some/where/"
GRAVITY_M_S2 = 9.81


class Device(NamedTuple):
    width: int
    height: int
    density: float = 1
    touch: bool = False
    insets: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Left, top, right and bottom. Like every place here, they are in CSS pixels."""

    @property
    def coarse(self):
        """The same layout in few pixels. Without a GPU, filling them is most of a test's time."""
        return self._replace(density=0.5)


LAPTOP = Device(960, 540)
SMALL_WINDOW = Device(480, 270).coarse
PHONE_SIDEWAYS = Device(844, 390, 2, True, (47, 0, 47, 21))
PHONE_UPRIGHT = Device(390, 844, 2, True, (0, 47, 0, 34))


def require(*programs):
    """The path of the first that is installed. Without any, the test is skipped, or fails in CI."""
    found = next(filter(None, map(shutil.which, programs)), None)
    if not found:
        stop = pytest.fail if os.environ.get("PENTACADE_REQUIRE_BROWSER") else pytest.skip
        stop(f"{programs[0]} is not installed")
    return found


@cache
def chromium():
    path = require(*NAMES)
    playwright = sync_playwright().start()
    browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
    atexit.register(playwright.stop)
    atexit.register(browser.close)
    return browser


@cache
def site(**plan):
    """A built site's files. The keywords are those of Plan."""
    require("npm")
    return build_site(Plan(**plan), tell=pytest.fail)


def under_sub_path(files):
    return {SUB_PATH + name: data for name, data in files.items()}


def start_server(files, tls=None):
    server = SiteServer(files, tls=tls)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    return server


@contextmanager
def serving(files, tls=None):
    with start_server(files, tls) as server:
        try:
            yield server
        finally:
            server.shutdown()


@cache
def site_url():
    """The shared site does not keep itself for offline play, which would slow every test."""
    return start_server(under_sub_path(site(installable=False))).url + SUB_PATH


@contextmanager
def open_tab(device=LAPTOP, **query):
    """The site in a new profile, once it has loaded. The keywords are the address's."""
    with blank_tab(device) as tab:
        tab.open(site_url(), **query)
        yield tab


@contextmanager
def blank_tab(device=LAPTOP, **context_options):
    context = chromium().new_context(
        viewport={"width": device.width, "height": device.height},
        device_scale_factor=device.density,
        has_touch=device.touch,
        is_mobile=device.touch,
        **{"locale": "en-GB", **context_options},
    )
    with context:
        context.set_default_timeout(PATIENCE_MS)
        tab = Tab(context.new_page(), device)
        yield tab
        assert not tab.errors, "\n".join(tab.errors)


class Tab:
    def __init__(self, page, device):
        self.page = page
        """Playwright's own, for whatever is not here."""
        self.game = page
        """The frame that holds the game."""
        self.errors = []
        self.requested = []
        self.servers = []
        """The only ones that the page may ask for anything."""
        self.cdp = page.context.new_cdp_session(page)
        self._fingers = {}
        self._tilting = False
        self._set_insets(device)
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self._on_request(request.url))

    # Opening and waiting.

    def visit(self, url, **query):
        """Go there, without waiting for the games."""
        self.servers.append(urljoin(url, "/"))
        self.page.goto(f"{url}?{urlencode(query)}" if query else url, wait_until="commit")

    def open(self, url, **query):
        self.visit(url, **query)
        self.wait_until_loaded()

    def reload(self):
        self.page.reload(wait_until="commit")
        self.wait_until_loaded()

    def wait_until_loaded(self):
        assert self.trouble() == ""
        self.wait_until("screen != 'loading'")
        self.settle()

    def trouble(self):
        """Waits for loading to end. The sentence that the page shows, if it ended badly."""
        self.game.wait_for_function("(document.body?.dataset.state ?? 'loading') != 'loading'")
        return self.game.text_content("#sentence")

    def wait_until(self, condition):
        """`condition` is JavaScript about `screen` and `summary`. Returns the status then."""
        script = f"""() => {{
            if (document.body.dataset.state == "trouble") throw Error(cover.innerText);
            const {{screen, summary}} = pentacade.status();
            return ({condition}) && {{screen, summary}};
        }}"""
        try:
            return self.game.wait_for_function(script).json_value()
        except PlaywrightTimeout:
            pytest.fail(f"never true: {condition}; the status is {self.status()}")

    def wait_for_screen(self, name):
        self.wait_until(f"screen == {name!r}")
        self.settle()

    def wait_ticks(self, ticks):
        """Returns the summary after at least this many more ticks, or at the end of the run."""
        then = self.summary["ticks"] + ticks
        return self.wait_until(f"summary.ticks >= {then} || summary.outcome != 'playing'")[
            "summary"
        ]

    def wait_for_python(self, expression):
        """Waits until an expression about `app` is true in the page."""
        for _ in range(PATIENCE_MS // 20):
            if self.python(f"bool({expression})"):
                return
            self.page.wait_for_timeout(20)
        pytest.fail(f"never true: {expression}")

    def settle(self):
        """Waits until the scene has changed, and takes input."""
        top = "app.context.screens.top"
        self.wait_for_python(
            f"not app.context.screens.changing and {top}.age_s > getattr({top}, 'input_delay_s', 0)"
        )

    def doze(self):
        """Stops a menu from drawing until the next input, to spare the cores in a long wait."""
        self.python("0", before="app._idle_s = app.context.screens.top.idle_timeout_s")

    def frames(self, count=2):
        for _ in range(count):
            self.game.evaluate("new Promise(requestAnimationFrame)")

    # Looking.

    def status(self):
        return self.game.evaluate("pentacade.status()")

    @property
    def screen(self):
        return self.status()["screen"]

    @property
    def summary(self):
        return self.status()["summary"]

    @property
    def notices(self):
        return self.python("[notice.text for notice in app.context.notices.waiting]")

    def expect_errors(self):
        """Ends a test of a failure, which the page must also have logged."""
        self.page.close()
        assert self.errors
        self.errors.clear()

    def python(self, expression, before=""):
        """The value of an expression about `app` in the page's Pyodide, by way of JSON."""
        script = """async (code) => {
            const {pyodide, page} = await (await import(main.src)).started;
            pyodide.globals.set("page", page);
            return pyodide.runPython(code);
        }"""
        code = f"import json\napp = page.app\n{before}\njson.dumps({expression})"
        return json.loads(self.game.evaluate(script, code))

    def install_games(self):
        """Gives Python every game's code and levels, which otherwise come when it is chosen."""
        self.game.evaluate(
            "async () => (await (await import(main.src)).started).games.installAll()"
        )

    def screenshot(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def place_of(self, x, y, stage="app.context.screens.top.stage"):
        """Where on the page a place in a stage's units is."""
        return self.python(
            f"[px / app.context.display.density for px in {stage}.to_pixels({x}, {y})]"
        )

    def place_of_control(self, control):
        """The middle of one of a game's `touch` controls, or of a play screen's `pause_button`."""
        stage = "app.context.screens.top.stage.fluid(app.context.display)"
        return self.place_of(f"{control.x} % {stage}.width", f"{control.y} % {stage}.height", stage)

    def place_of_widget(self, label):
        """The middle of the top menu's widget with this label, scrolled into view."""
        find = f"next(w for w in app.context.screens.top.placed() if w.label == {label!r})"
        labels = self.python("[widget.label for widget in app.context.screens.top.placed()]")
        assert label in labels, f"no {label!r} among {labels}"
        area = "app.context.screens.top.scroll_area"
        while self.python(f"w.scrolls and not {area}.holds(w.box.x, w.box.y)", f"w = {find}"):
            self.page.mouse.move(*self.place_of(f"{area}.x", f"{area}.y"))
            self.page.mouse.wheel(0, self.python(f"300 if w.box.y > {area}.y else -300"))
            self.frames()
        return self.place_of("w.box.x", "w.box.y")

    # Keys, by the names of `KeyboardEvent.code`, and the mouse.

    def press(self, *codes):
        for code in codes:
            self.page.keyboard.press(code)
            self.frames()
            self.settle()

    @contextmanager
    def holding(self, code):
        self.page.keyboard.down(code)
        yield
        self.page.keyboard.up(code)

    def click(self, label):
        self.page.mouse.click(*self.place_of_widget(label))
        self.frames()
        self.settle()

    def drop(self, name, data):
        script = """([name, bytes]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            game.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }"""
        self.game.evaluate(script, [name, list(data)])

    # Fingers. Each has a number, and several can be down at once.

    def finger_down(self, x, y, finger=0):
        self._fingers[finger] = {"x": x, "y": y, "id": finger}
        self._touch("touchStart", self._fingers.values())

    def finger_to(self, x, y, finger=0):
        self._fingers[finger] = {"x": x, "y": y, "id": finger}
        self._touch("touchMove", self._fingers.values())

    def finger_up(self, finger=0):
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def tap(self, x, y):
        self.page.touchscreen.tap(x, y)
        self.frames()

    def tap_widget(self, label):
        self.tap(*self.place_of_widget(label))
        self.settle()

    def drag(self, start, end, steps=6):
        self.finger_down(*start)
        for step in range(1, steps + 1):
            self.finger_to(*(a + (b - a) * step / steps for a, b in zip(start, end, strict=True)))
        self.finger_up()

    # The phone itself.

    def tilt(self, share):
        """Lean a phone that is held upright, to the right for a share of gravity above 0.

        It sets Chromium's own sensors, so the page gets trusted `devicemotion` events. For a game
        that watches tilt from its start, call it on a `blank_tab` before `open`.
        """
        upward = math.sqrt(1 - share**2)
        readings = {
            "accelerometer": (-share * GRAVITY_M_S2, upward * GRAVITY_M_S2, 0),
            "linear-acceleration": (0, 0, 0),
            "gyroscope": (0, 0, 0),
        }
        for sensor, reading in readings.items():
            if not self._tilting:
                self.cdp.send(
                    "Emulation.setSensorOverrideEnabled", {"type": sensor, "enabled": True}
                )
            xyz = dict(zip("xyz", reading, strict=True))
            self.cdp.send(
                "Emulation.setSensorOverrideReadings", {"type": sensor, "reading": {"xyz": xyz}}
            )
        self._tilting = True

    def become(self, device):
        """Turn the phone, or resize the window, and wait until the app knows."""
        self.resize(device)
        self.wait_for_python(
            f"app.context.display.width_px == {round(device.width * device.density)}"
        )
        self.frames()

    def resize(self, device):
        self._set_insets(device)
        self.page.set_viewport_size({"width": device.width, "height": device.height})

    def _set_insets(self, device):
        insets = dict(zip(("left", "top", "right", "bottom"), device.insets, strict=True))
        self.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})

    def _touch(self, kind, points):
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, url):
        self.requested.append(url)
        if not url.startswith((*self.servers, "blob:", "data:")):
            self.errors.append(f"asked another server for {url}")
