"""The error for anything that a user can put right."""


class UserError(Exception):
    """Shown as one line, with no traceback. The exit status is 2."""
