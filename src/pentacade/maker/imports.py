"""What a game's files import, and which of that a site or a download lacks."""

import ast
import sys
from collections.abc import Iterator

from pentacade.maker.errors import blamed_on
from pentacade.maker.files import GameFiles
from pentacade.maker.program import module_names

_NOT_IN_PYODIDE = {
    *("curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "lib2to3", "msvcrt", "pwd", "pty"),
    *("resource", "syslog", "termios", "tkinter", "tty", "turtle", "turtledemo", "venv", "winreg"),
    *("winsound", "lzma", "sqlite3", "ssl", "readline", "pydoc_data", "nt", "test"),
    # These are there, but cannot work.
    *("multiprocessing", "socket", "subprocess", "threading"),
    # Python 3.12 and 3.13 took these out.
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "chunk", "crypt", "distutils", "imghdr"),
    *("imp", "pipes", "sndhdr", "sunau", "telnetlib", "uu", "xdrlib"),
    *("cgitb", "mailcap", "msilib", "nis", "nntplib", "ossaudiodev", "smtpd", "spwd"),
    # Python 3.14 brought these.
    *("annotationlib", "compression"),
}
IN_PYODIDE = sys.stdlib_module_names - _NOT_IN_PYODIDE
BROWSER, DOWNLOAD = "the browser's Python", "a download's Python"
_PUBLIC = ("pentacade", "pentacade.api", "pentacade.__version__")


def imports_of(files: GameFiles) -> Iterator[tuple[str, str]]:
    """Each module from outside the folder that the game imports, with the file and line.

    A source file counts only if `game.py` leads to it, so a maker's tools may lie beside the game.
    """
    own, waiting, seen = module_names(files), ["game"], {"game"}
    while waiting:
        stem = waiting.pop().replace(".", "/")
        for file in sorted({f"{stem}.py", f"{stem}/__init__.py"} & files.stamps.keys()):
            for module, member, line in _imports_in(files, file):
                parts = f"{module}.{member}".strip(".").split(".")
                if parts[0] in own:
                    reached = {".".join(parts[: end + 1]) for end in range(len(parts))}
                    waiting += sorted(reached & own - seen)
                    seen |= reached
                else:
                    name = ".".join(parts) if module in ("", "pentacade") else module
                    yield name, f"{file}, line {line}"


def missing_imports(files: GameFiles, python: str = BROWSER) -> Iterator[str]:
    """A sentence for each import that would fail in `python`, once the game is published."""
    for name, place in dict.fromkeys(imports_of(files)):
        package = name.partition(".")[0]
        if package == "pentacade":
            if name not in _PUBLIC:
                yield f"{place} imports {name}, which is internal; use only pentacade.api."
        elif package not in IN_PYODIDE:
            fix = "do without it, or if it is pure Python copy it into the game's folder"
            yield f"{place} imports {package}, which {python} lacks; {fix}."


def _imports_in(files: GameFiles, file: str) -> Iterator[tuple[str, str, int]]:
    """For all that a file imports: the module's full name, what is taken from it, and the line."""
    path = files.folder / file
    with blamed_on(files.folder):
        tree = ast.parse(path.read_bytes(), str(path))
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "", node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = file.split("/")[: -node.level] if node.level else []
            module = ".".join(filter(None, [*package, node.module]))
            yield from ((module, alias.name, node.lineno) for alias in node.names)
