"""The shelf of instruments: each turns one `Tone` into a wave, at whatever level suits it."""
