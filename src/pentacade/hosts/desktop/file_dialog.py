"""Tk's file dialog, as a program of its own. It writes the chosen path to standard output."""

import os
import sys

FLAG = "--file-dialog"
"""The flag that makes a download's program run the dialog, since it has no Python to ask."""


def command(folder: os.PathLike[str]) -> list[str]:
    """The command line that opens the dialog on a folder."""
    program = [FLAG] if getattr(sys, "frozen", False) else ["-I", __file__]
    return [sys.executable, *program, os.fspath(folder)]


def main(folder: str) -> None:
    import tkinter
    import tkinter.filedialog

    tkinter.Tk().withdraw()
    path = tkinter.filedialog.askopenfilename(initialdir=folder)
    sys.stdout.buffer.write(os.fsencode(path or ""))
    sys.stdout.flush()


if __name__ == "__main__":
    main(sys.argv[1])
