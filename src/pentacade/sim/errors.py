"""The one error that a user is meant to read."""


class InputError(Exception):
    """Something a user gave us is unusable. The message is one sentence: the cause and the fix."""
