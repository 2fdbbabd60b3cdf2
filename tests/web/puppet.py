"""The real page with the test in the app's place, to try the host protocol without Pyodide."""

import re
from base64 import b64encode
from contextlib import contextmanager

from pentacade.hosts.web.wire import FrameWriter, read_environment, read_events
from pentacade.shell.host.frame import Frame
from tests.support.browser import LAPTOP, blank_tab, serving, site

_START = """async (folder) => {
    const names = ["cover", "downloads", "host", "site", "storage", "wire"];
    const modules = await Promise.all(names.map((name) => import(`./${folder}${name}.js`)));
    const {lift, Downloads, Host, readSite, Storage, fromBase64} = Object.assign({}, ...modules);
    const host = new Host(new Downloads(readSite().media), new Storage());
    const environment = await host.environment();
    Object.assign(window, {heard: [], packets: [], onTap: null});
    let picture = fromBase64("AAAAAAAAAAA=");

    function frame(elapsed_s, events) {
        const happened = JSON.parse(events || "[]");
        heard.push(...happened);
        if (onTap && happened.some(({type}) => type == "PointerUp")) packets.push(onTap);
        const packet = packets.length ? fromBase64(packets.shift()) : picture;
        const [commands, particles] = new Uint32Array(packet.buffer, 0, 2);
        picture = packet.slice(0, 8 + 72 * commands + 120 * particles);
        return packet;
    }
    host.run(frame, {isReady: () => true, onFailure: console.error});
    lift();
    cover.hidden = true;
    return environment;
}"""


@contextmanager
def puppet(device=LAPTOP, before="", query="", **context_options):
    """`before` is JavaScript that runs first, to stand in for a browser that we do not have."""
    files = site(installable=False)
    page = re.sub(rb'<script id="main".*', b"", files["index.html"])
    with (
        serving({**files, "index.html": page}) as server,
        blank_tab(device, **context_options) as tab,
    ):
        tab.page.context.add_init_script(before or ";")
        yield Puppet(tab, server, query)


class Puppet:
    def __init__(self, tab, server, query=""):
        self.tab, self.page, self.server, self._query = tab, tab.page, server, query
        self.start()

    def start(self):
        self.tab.visit(self.server.url + self._query)
        self.page.wait_for_load_state()
        folder = next(name for name in self.server.files if name.endswith("/main.js"))
        given = self.page.evaluate(_START, folder.removesuffix("main.js"))
        self.environment = read_environment(given)
        self._writer = FrameWriter()

    def send(self, frame):
        self.page.evaluate("(packet) => packets.push(packet)", self._packet(frame))
        self.page.wait_for_function("!packets.length")

    def ask(self, *requests):
        self.send(Frame([], [], [], list(requests)))

    def sound(self, *sounds):
        self.send(Frame([], [], list(sounds), []))

    def ask_when_tapped(self, *requests):
        packet = self._packet(Frame([], [], [], list(requests)))
        self.page.evaluate("(packet) => { onTap = packet; }", packet)

    def heard(self, *kinds, count=1):
        """Waits for events of these kinds. Returns them, and forgets all that came so far."""
        script = """([kinds, count]) => {
            const found = heard.filter(({type}) => kinds.includes(type));
            return found.length >= count && heard.splice(0) && JSON.stringify(found);
        }"""
        names = [kind.__name__ for kind in kinds]
        return read_events(self.page.wait_for_function(script, arg=[names, count]).json_value())

    def _packet(self, frame):
        return b64encode(self._writer.write(frame)).decode()
