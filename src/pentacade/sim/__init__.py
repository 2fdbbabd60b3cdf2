"""The deterministic core: integers in, integers out, and no input or output. Internal."""
