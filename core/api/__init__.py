"""What every route of the API shares: errors, parsing, rate limits and the reference page."""
