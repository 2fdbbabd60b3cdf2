"""Serves a site on loopback as a good host would, and notes what it sends."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import unquote, urlsplit

from pentacade.hosts.web.serve.server import SiteServer

_COMPRESSIBLE = (".html", ".js", ".json", ".wasm", ".ttf")


class Hosting(SiteServer):
    """A running server. Its pages are isolated, which gives them a clock of 5 µs."""

    def __init__(self, files: Mapping[str, bytes], *, compressed: bool = False) -> None:
        self.zipped = {name for name in files if compressed and name.endswith(_COMPRESSIBLE)}
        super().__init__({**files, **{name: gzip.compress(files[name], 6) for name in self.zipped}})
        self.RequestHandlerClass = _Handler
        self.sent: list[tuple[float, int]] = []
        """When each file was asked for, by `time.time`, and its size in bytes."""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def sent_mb(self, since_s: float, until_s: float) -> float:
        """A file counts whole from when it is asked for."""
        return sum(size for at_s, size in self.sent if since_s <= at_s <= until_s) / 1e6


class _Handler(BaseHTTPRequestHandler):
    server: Hosting
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        name = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        if (data := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.server.sent.append((time.time(), len(data)))
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=3600")
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        if name in self.server.zipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        pass
