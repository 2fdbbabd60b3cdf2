"""`pentacade web build` and `pentacade web serve`.

The builder and the server are imported where they are used, so that other commands start quickly.
"""

import errno
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pentacade.catalogue import GAMES
from pentacade.cli.link import checked_site
from pentacade.cli.options import OnlyGame, PackPath
from pentacade.maker.naming import folder_named
from pentacade.sim.errors import InputError, UsageError

if TYPE_CHECKING:
    from ssl import SSLContext

    from pentacade.hosts.web.serve.server import SiteServer

USUAL_PORT = 8555
"""The default port. It is fixed because a browser keeps saves by address."""

web_app = typer.Typer(help="Build or serve the browser version.", rich_markup_mode=None)

RuntimeSource = Annotated[
    str | None,
    typer.Option("--runtime", metavar="DIR_OR_URL", help="Take Pyodide from here, not from npm."),
]


@web_app.command()
def build(
    folder: Annotated[
        Path | None, typer.Argument(metavar="DIR", help="New, empty, or from an earlier build.")
    ] = None,
    game: OnlyGame = None,
    pack: PackPath = None,
    zip_path: Annotated[
        Path | None, typer.Option("--zip", metavar="FILE", help="Write an upload for itch.io.")
    ] = None,
    runtime: RuntimeSource = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="ADDRESS", help="Where it will be, for link previews."),
    ] = None,
    share_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The site that players' links open, if not this page."),
    ] = None,
) -> None:
    """Write a static site that works from any folder of any web server."""
    from pentacade.hosts.web.build.folder import check_folder, write_folder, write_zip
    from pentacade.hosts.web.build.site import Plan, build_site

    if not folder and not zip_path:
        raise UsageError("There is nowhere to put the site; name a folder, or a file with --zip.")
    if url and not url.lower().startswith(("http://", "https://")):
        raise UsageError(f"--url takes a whole address that begins with https://, not {url!r}.")
    shared = checked_site(share_url, "--share-url")
    if folder:
        check_folder(folder)
    files = build_site(Plan(game, pack, runtime, url=url, share_url=shared))
    size = f"{len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB"
    if folder:
        write_folder(folder, files)
        print(f"Wrote the site to {folder} ({size}).")
    if zip_path:
        write_zip(zip_path, files)
        print(f"Wrote the site to {zip_path} ({size} unpacked).")


@web_app.command("serve")
def serve_site(
    port: Annotated[
        int | None,
        typer.Option(
            "--port", metavar="N", min=0, max=65535, help=f"{USUAL_PORT} by default; 0 for any."
        ),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Serve to your phone, over HTTPS, with a QR code.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option("--host", metavar="ADDRESS", help="With --lan: this computer's address."),
    ] = None,
    game: OnlyGame = None,
    pack: PackPath = None,
    runtime: RuntimeSource = None,
) -> None:
    """Build the site if need be, and serve it until Ctrl+C. A game's folder is followed."""
    from pentacade.hosts.web.build.site import Plan, build_site
    from pentacade.hosts.web.serve.server import LOOPBACK
    from pentacade.hosts.web.serve.watching import WatchedSite

    if host and not lan:
        raise UsageError("--host is the address for --lan; give both, or neither.")
    folder = folder_named(GAMES, game) if game is not None else None
    address, tls = _prepare_lan(host) if lan else (LOOPBACK, None)
    with _listen(address, port, tls) as server, suppress(KeyboardInterrupt):
        print("Building the site...", file=sys.stderr)
        # No browser installs a site whose certificate it does not trust.
        plan = Plan(game, pack, runtime, installable=not (lan or folder), is_watched=bool(folder))
        server.files = WatchedSite(build_site(plan), folder) if folder else build_site(plan)
        if lan:
            _invite_phone(server.url)
        print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()


def _prepare_lan(host: str | None) -> tuple[str, "SSLContext"]:
    from pentacade.hosts.web.serve.lan import choose_address, make_tls, own_addresses

    try:
        address = IPv4Address(host) if host else choose_address(own_addresses())
    except ValueError:
        raise UsageError(f"--host takes an address such as 192.168.1.20, not {host!r}.") from None
    return str(address), make_tls(address)


def _listen(address: str, port: int | None, tls: "SSLContext | None") -> "SiteServer":
    from pentacade.hosts.web.serve.server import SiteServer

    try:
        return SiteServer({}, address, USUAL_PORT if port is None else port, tls)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            sentence = f"Port {USUAL_PORT} is taken, so this is another, with saves of its own."
            print(sentence, file=sys.stderr)
            return _listen(address, 0, tls)
        option = "--host" if error.errno == errno.EADDRNOTAVAIL else "--port"
        place = address if port is None else f"{address}:{port}"
        sentence = f"Nothing can be served at {place} ({error.strerror}); choose another {option}."
        raise InputError(sentence) from None


def _invite_phone(url: str) -> None:
    import segno

    code = segno.make_qr(url)
    try:
        code.terminal(compact=True, border=2)
    except UnicodeEncodeError:  # this terminal has no block characters
        code.terminal(border=2)
    print("Scan this on a phone on the same Wi-Fi, and accept its warning about the certificate.")
