"""Prints every desktop figure beside its target."""

import os
import tempfile

from benchmarks.desktop import against_arcade, footprint, scaling, scenes
from pentacade.catalogue import GAMES
from pentacade.hosts.desktop.disk import HOME_VARIABLE


def show(what: str, figure: str, target: str, holds: bool) -> None:
    print(f"{what:<46} {figure:<40} {target:<16} {'holds' if holds else 'MISSED'}", flush=True)


def show_games() -> scenes.Scene:
    """Gives the scene with the most draw commands."""
    measured = []
    for game in GAMES:
        runs = scenes.bot_runs(game)
        speed = min(scenes.times_real_time(game, run) for run in runs)
        show(f"Rules alone, {game.id}", f"{speed:,.0f}× real time", "at least 200×", speed >= 200)
        own = [scenes.measure(game, run) for run in runs]
        worst = max(own, key=lambda scene: scene.p99_ms)
        figure = f"{worst.p99_ms:.2f} ms at the 99th percentile"
        show(f"Python, {worst.name}", figure, "under 4.17 ms", worst.p99_ms < 1000 / 240)
        measured += own
    return max(measured, key=lambda scene: scene.most_commands)


def show_against_arcade(busiest: scenes.Scene) -> None:
    peer = against_arcade.arcade_python()
    ours, theirs = against_arcade.frame_times_ms(peer, busiest)
    figure = f"{ours / theirs:.2f}× ({ours:.1f} and {theirs:.1f} ms; {busiest.most_commands} draws)"
    show(f"Frame, {busiest.name}", figure, "at most 0.9×", ours <= 0.9 * theirs)
    ours, theirs = against_arcade.start_times_s(peer)
    figure = f"{ours / theirs:.2f}× ({ours:.2f} and {theirs:.2f} s)"
    show("Start, against Arcade's empty window", figure, "at most 1.0×", ours <= theirs)


def show_scaling() -> None:
    for what, slow_part, (frame, other) in (
        ("A map ten times the size", "load", scaling.map_ratios()),
        ("A run ten times as long", "verify", scaling.run_ratios()),
    ):
        show(f"{what}: frame", f"{frame:.2f}×", "1×, within 10%", frame < 1.1)
        show(f"{what}: {slow_part}", f"{other:.1f}×", "10×, within 10%", other < 11)


def show_footprint() -> None:
    window, wheel_mb = footprint.window_figures(), footprint.wheel_mb()
    peak_mb, idle = window["peak_mb"], window["idle_share"]
    show("Memory, after visiting every game", f"{peak_mb:.0f} MB", "under 300 MB", peak_mb < 300)
    show("A menu left alone", f"{idle:.1%} of a core", "under 3%", idle < 0.03)
    show("Wheel", f"{wheel_mb:.1f} MB", "under 25 MB", wheel_mb < 25)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
        show_against_arcade(show_games())
        show_scaling()
        show_footprint()


if __name__ == "__main__":
    main()
