"""Speed and size on the desktop: `python -m benchmarks.desktop`. It needs a display."""
