"""Running the site in its scaled mode."""
