"""Thousands of players sign up before a run. Only their own password is hashed cheaply."""

from accounts.hashers import PBKDF2PasswordHasher

CROWD_PASSWORD = "one of the crowd"


class CrowdHasher(PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        return super().encode(password, salt, 1 if password == CROWD_PASSWORD else iterations)
