"""Copying a whole site into one file and back, whichever database it is on."""


class BackupError(Exception):
    """Something for the operator to put right. The site is as it was."""
