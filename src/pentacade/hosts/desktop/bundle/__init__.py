"""Makes the download that needs no Python, with PyInstaller. Internal."""
