"""Starts a command, and turns bad input into one sentence and an exit code."""

import io
import sys

from pentacade.sim.errors import InputError, UsageError, printable

_INTERRUPTED = 130


def main(words: list[str] | None = None) -> None:
    # Redirected on Windows, output is in a code page that lacks most of the world's letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(sys.argv[1:] if words is None else words)
    except InputError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run(words: list[str]) -> None:
    """Runs a command, or with no words opens the launcher.

    The parser is not imported for the launcher, since it would take a fifth of the start.
    """
    if words:
        from pentacade.cli.commands import app

        app(words, prog_name="pentacade")
    else:
        from pentacade.cli.window import open_launcher

        open_launcher()
