"""Clubs, their members, and their weekly leagues."""
