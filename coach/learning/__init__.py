"""The course, a player's own mistakes dealt back to them, and the page that leads to both."""
