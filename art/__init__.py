"""The sources of every picture and sound. `python -m art` builds them into the package."""
