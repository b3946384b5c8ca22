"""The pages of the `games` app."""
