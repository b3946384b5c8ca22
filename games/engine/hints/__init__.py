"""Advisers, one for each kind of goal. They see a position only with its unseen cards blanked."""
