"""Deals, games, and the API and pages for playing them."""
