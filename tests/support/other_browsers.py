"""Firefox and WebKitGTK, driven by Selenium on a virtual screen with a silent sound card.

    with desktop() as environment, browser("firefox", environment, tmp_path) as window:
        window.open(url)
        window.wait_until("screen == 'launcher'")

Serve the site through `observed`, which adds what WebDriver lacks.
"""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains

from tests.support.browser import PATIENCE_MS, require
from tests.support.display import virtual_display

NAMES = "firefox", "webkit"
WINDOW = 640, 480

# WebKit's driver has no console log. In Firefox, `import()` hangs in a driver's script.
_OBSERVER = b"""<script>
    window.errors = [];
    window.warnings = [];
    for (const [level, list] of [["error", errors], ["warn", warnings]]) {
        const log = console[level];
        console[level] = (...parts) => (list.push(parts.join(" ")), log(...parts));
    }
    addEventListener("error", (event) => errors.push(event.message ?? event.target.src), true);
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
    };
    window.isAudible = async (url) => {
        const file = await (await fetch(url)).arrayBuffer();
        const sound = await new OfflineAudioContext(2, 1, 44100).decodeAudioData(file);
        return sound.getChannelData(0).some((sample) => Math.abs(sample) > 0.001);
    };
    window.load = (url) => import(url);
    window.python = async (code) => {
        const {pyodide, page} = await (await load(main.src)).started;
        pyodide.globals.set("page", page);
        return pyodide.runPython(`import json\\napp = page.app\\n${code}`);
    };
</script>"""
_QUIET_FIREFOX = {
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
}


def observed(files, script=""):
    """The site, with a page that keeps its errors and can run Python, and then runs `script`."""
    page = files["index.html"].replace(b"<title>", _OBSERVER + b"<title>", 1)
    return files | {"index.html": page + f"<script type=module>{script}</script>".encode()}


@contextmanager
def desktop():
    """The environment of a browser: a display, a sound server and a home of its own."""
    with virtual_display("{}x{}".format(*WINDOW)) as display, TemporaryDirectory() as home:
        socket = Path(home, "sound")
        environment = {name: display[name] for name in ("DISPLAY", "PATH")} | {
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "PULSE_SERVER": f"unix:{socket}",
            "LANG": "C.UTF-8",
        }
        command = [
            *(require("pulseaudio"), "-n", "--exit-idle-time=-1", "--load=module-null-sink"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
        ]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as sound:
            try:
                wait_for(socket.is_socket, "the sound server")
                yield environment
            finally:
                sound.terminate()


def mini_browser():
    """WebKitGTK's own small browser."""
    require("WebKitWebDriver")
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))


@contextmanager
def browser(name, environment, profile):
    """A window. Firefox keeps its data in `profile`; a driven WebKit keeps none."""
    os.environ["SE_OFFLINE"] = "true"  # Selenium is to download nothing and report nothing
    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = require("firefox-esr", "firefox")
        options.add_argument(f"--profile={profile}")
        for preference in _QUIET_FIREFOX.items():
            options.set_preference(*preference)
        service = webdriver.FirefoxService(require("geckodriver"), env=environment)
        driver = webdriver.Firefox(options, service)
    else:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = mini_browser()
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(require("WebKitWebDriver"), env=environment)
        driver = webdriver.WebKitGTK(options, service)
    with driver:
        driver.set_script_timeout(PATIENCE_MS / 1000)
        driver.set_window_size(*WINDOW)
        yield Window(driver)


def wait_for(condition, what):
    deadline_s = time.monotonic() + PATIENCE_MS / 1000
    while not (found := condition()):
        if time.monotonic() > deadline_s:
            pytest.fail(f"waited in vain for {what}")
        time.sleep(0.1)
    return found


class Window:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self.wait_until("screen != 'loading'")

    def script(self, expression, *arguments):
        """The value of a JavaScript expression, awaited."""
        body = f"""const done = arguments[arguments.length - 1];
            (async () => ({expression}))().then(
                (value) => done([value ?? null, null]), (error) => done([null, String(error)]));"""
        value, error = self.driver.execute_async_script(body, *arguments)
        assert error is None, error
        return value

    def python(self, expression, before=""):
        """The value of an expression about `app` in the page's Pyodide, by way of JSON."""
        code = f"{before}\njson.dumps({expression})"
        return json.loads(self.script("window.python(arguments[0])", code))

    def wait_until(self, condition):
        """`condition` is JavaScript about `screen` and `summary`. The scene has then settled."""

        def is_true():
            assert self.script("document.getElementById('sentence').textContent") == ""
            status = "window.pentacade?.status() ?? {screen: 'loading'}"
            return self.script(f"(({{screen, summary}}) => Boolean({condition}))({status})")

        wait_for(is_true, condition)
        wait_for(lambda: not self.python("app.context.screens.changing"), "the iris")

    def press(self, key):
        ActionChains(self.driver).key_down(key).key_up(key).perform()

    @contextmanager
    def holding(self, key):
        ActionChains(self.driver).key_down(key).perform()
        yield
        ActionChains(self.driver).key_up(key).perform()

    @property
    def complaints(self):
        """The page's errors, and its warnings, such as that of a cold start."""
        return self.script("[...window.errors, ...window.warnings]")
