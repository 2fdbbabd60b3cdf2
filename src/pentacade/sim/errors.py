"""The errors that a user is meant to read."""


class InputError(Exception):
    """Something a user gave us is unusable. The message is one sentence: the cause and the fix."""


class UsageError(InputError):
    """What was asked for does not exist or makes no sense, whatever is in the files."""
