"""Serves a site from memory. It never opens a file, so it can serve nothing else."""

import re
import socket
import ssl
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import unquote

LOOPBACK = "127.0.0.1"

# Not `mimetypes`: on Windows it asks the registry, which often calls a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".mp3": "audio/mpeg",
    ".ttf": "font/ttf",
}
_HAS_HASH = re.compile(r"\.[0-9a-f]{10}[./]")


class SiteServer(ThreadingTCPServer):
    """An HTTP or HTTPS server for a site's files. Port 0 takes any free port."""

    daemon_threads = True
    # On Windows the same option would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(
        self,
        files: Mapping[str, bytes],
        host: str = LOOPBACK,
        port: int = 0,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        super().__init__((host, port), _Handler)
        self.files = files
        self.url = f"{'https' if tls else 'http'}://{host}:{self.server_address[1]}/"
        self._tls = tls

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        if self._tls:
            # The handshake waits for the request's own thread, or one idle phone would stall all.
            connection = self._tls.wrap_socket(
                connection, server_side=True, do_handshake_on_connect=False
            )
        return connection, address

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Report any error but a hang-up, as when a browser leaves or doubts the certificate."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    timeout = 60
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send_head(self) -> bytes:
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix("/") + ("index.html" if path.endswith("/") else "")
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        self.send_response(HTTPStatus.OK)
        kind = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        lasting = _HAS_HASH.search(name)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.end_headers()
        return data
