"""Stand-ins for the places where a site is put, each serving a folder on loopback."""

import gzip
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

GZIP_MAGIC = b"\x1f\x8b"


class _Host(SimpleHTTPRequestHandler):
    missing = HTTPStatus.NOT_FOUND

    def prepare(self, path):
        """A file's body, and the headers that this host adds."""
        raise NotImplementedError

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        if path.is_dir():
            self.serve_folder(path)
        elif path.is_file():
            self.serve_file(path)
        else:
            self.send_error(self.missing)

    def serve_folder(self, path):
        self.send_error(self.missing)

    def serve_file(self, path):
        body, headers = self.prepare(path)
        self.send_response(HTTPStatus.OK)
        headers |= {"Content-Type": self.guess_type(path), "Content-Length": len(body)}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Itch(_Host):
    """It knows gzip by its content, has no index for a folder, and forbids what is missing."""

    missing = HTTPStatus.FORBIDDEN

    def prepare(self, path):
        body = path.read_bytes()
        return body, {"Content-Encoding": "gzip"} if body.startswith(GZIP_MAGIC) else {}


class Pages(_Host):
    """It compresses on the way, and lets all be cached for ten minutes. Jekyll hides some names."""

    def serve_folder(self, path):
        if self.path.partition("?")[0].endswith("/"):
            self.serve_file(path / "index.html")
        else:
            self.send_head()  # a redirect to the same path with a slash

    def serve_file(self, path):
        if any(part.startswith(("_", ".")) for part in path.relative_to(self.directory).parts):
            self.send_error(self.missing)
        else:
            super().serve_file(path)

    def prepare(self, path):
        body, headers = path.read_bytes(), {"Cache-Control": "max-age=600"}
        if path.suffix in (".webp", ".mp3", ".png"):
            return body, headers
        encoding = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return gzip.compress(body, 1), headers | encoding


@contextmanager
def hosted(host, folder):
    """The address at which a stand-in serves a folder."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(host, directory=folder)) as server:
        server.handle_error = lambda *_: None  # a browser hangs up on what it no longer wants
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def python_http_server(folder):
    """The address at which the real `python -m http.server` serves a folder."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield server.stdout.readline().split("(")[1].split(")")[0]
        finally:
            server.terminate()
