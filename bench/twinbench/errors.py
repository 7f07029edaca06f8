"""The one error that is the user's to fix."""


class InputError(ValueError):
    """Bad input. The message names the file, place and cause; the CLI prints it and exits with 2."""
