"""Serves a built site to this computer, or to a phone. Internal."""
