"""What a campaign's trophies count in a save, without reading any level."""

from pathlib import Path

from pentacade.shell.store.record import Record


def records_with(levels: Record, key: str) -> list[Record]:
    """The records of the levels that have this key."""
    records = (levels.part(name) for name in levels.names())
    return [record for record in records if key in record.names()]


def count_golds(levels: Record, proofs_folder: Path) -> int:
    # Imported here, because the launcher loads this module and has no use for proofs.
    from pentacade.shell.campaign.medals import Medal, medal_for, medal_times
    from pentacade.shell.campaign.proofs import Proofs

    times = {name: levels.part(name).get("least_ticks", 0) for name in levels.names()}
    return sum(
        medal_for(ticks, medal_times(Proofs(proofs_folder, name))) is Medal.GOLD
        for name, ticks in times.items()
        if ticks > 0
    )
