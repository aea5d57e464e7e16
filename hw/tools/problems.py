"""The error for anything that a user can put right."""

INTERRUPTED = 130  # the exit status after Ctrl-C


class UserError(Exception):
    """Shown as one line, with no traceback. The exit status is 2."""
