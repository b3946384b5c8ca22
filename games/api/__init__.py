"""The routes under `/api/v1/` for dealing and playing."""
