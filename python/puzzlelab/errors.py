"""The program's faults, with its messages."""


class Error(Exception):
    """What the other three share."""


class UsageError(Error, ValueError, TypeError):
    """A keyword or its value is wrong. Nothing was run."""


class InputError(Error, ValueError):
    """A puzzle, a move or a file is not what it should be."""


class RunError(Error, OSError):
    """The job cannot go on: the disk is full, say."""


class InputWarning(UserWarning):
    """A fault of the input that a job survived."""
