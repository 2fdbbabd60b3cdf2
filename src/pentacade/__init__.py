"""Pentacade: five 2D games, written once, for the desktop, the browser and the phone.

The public interface is the `pentacade` command, the file formats in the manual, and `__version__`.
Every module below this one is internal and may change in any release.
"""

__version__ = "0.1.0"
__all__ = ["__version__"]
