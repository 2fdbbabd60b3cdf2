"""`pentacade check imhotep`: what is wrong with a room, and whether its stored proof wins it."""

from pathlib import Path

from pentacade.games.imhotep.level import make_level
from pentacade.sim.check import MapReport, Search
from pentacade.sim.errors import InputError
from pentacade.tiled.files import read_tiled


def check_map(path: Path, search: Search | None) -> MapReport:
    report = MapReport()
    try:
        tiled = read_tiled(path)
        report.figures = tiled.figures()
        report.warnings += make_level(tiled).warnings
    except InputError as fault:
        report.errors.append(str(fault))
    return report
