"""`pentacade web serve`, on loopback."""

import os
import socket
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPSConnection
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import pentacade as package
from pentacade.hosts.web.serve.lan import choose_address
from pentacade.sim.errors import InputError
from tests.support.browser import serving
from tests.support.command import pentacade


def get(url, path, context=None):
    place = urlsplit(url).netloc
    connection = HTTPSConnection(place, context=context) if context else HTTPConnection(place)
    with closing(connection):
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@contextmanager
def command(folder, *words):
    """Yields what it printed up to its address, and that. With no npm, it builds quickly."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in unset} | {
        "PATH": str(folder),
        "PENTACADE_CACHE": str(folder),
        "PYTHONPATH": str(Path(package.__file__).parent.parent),
        "PYTHONIOENCODING": "utf-8",
    }
    with subprocess.Popen(
        [sys.executable, "-m", "pentacade", *words],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            printed = ""
            while not (line := process.stdout.readline()).startswith("Play at "):
                assert line, printed
                printed += line
            yield printed, line.split()[2]
        finally:
            process.kill()


def test_it_serves_the_site_and_nothing_else():
    with serving({"index.html": b"page", "js.0123456789/main.js": b"code"}) as server:
        status, headers, body = get(server.url, "/?game=bread")
        assert (status, headers["Cache-Control"], body) == (200, "no-cache", b"page")
        _, headers, _ = get(server.url, "/js.0123456789/main.js")
        assert headers["Content-Type"] == "text/javascript"
        assert "immutable" in headers["Cache-Control"]
        for path in "/js.0123456789/", "/pyproject.toml", "/../pyproject.toml", "/%2e%2e/", "/%00":
            assert get(server.url, path)[0] == 404


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_bare_command_serves_the_site(tmp_path):
    with command(tmp_path) as (printed, url):
        assert "no display" in printed
        assert url.startswith("http://127.0.0.1:")
        assert b"<title>Pentacade</title>" in get(url, "/")[2]


@pytest.mark.sweep
def test_lan_has_a_certificate_for_its_address_and_a_qr_code(tmp_path):
    words = "web", "serve", "--lan", "--host", "127.0.0.1", "--port", "0", "--game", "bread"
    with command(tmp_path, *words) as (printed, url):
        assert "█" in printed
        place = "127.0.0.1", urlsplit(url).port
        with socket.create_connection(place):  # a silent visitor holds nobody up
            trusting = ssl.create_default_context(cadata=ssl.get_server_certificate(place))
            assert b'"installable":false' in get(url, "/", trusting)[2]


def test_a_taken_port_gets_one_sentence():
    with serving({}) as server:
        done = pentacade("web", "serve", "--port", server.server_address[1])
    assert done.code == 1
    assert done.err.endswith("choose another --port.\n")


@pytest.mark.parametrize("words", ["--host 127.0.0.1", "--lan --host kitchen"])
def test_a_wrong_host_is_a_usage_error(words):
    done = pentacade("web", "serve", *words.split())
    assert done.code == 2
    assert done.err.startswith("--host ")


def test_the_home_networks_address_is_preferred():
    loopback, container, home = map(IPv4Address, ("127.0.0.1", "172.17.0.1", "192.168.1.20"))
    assert choose_address([loopback, container, home]) == home
    with pytest.raises(InputError, match="no address on a local network"):
        choose_address([loopback])
