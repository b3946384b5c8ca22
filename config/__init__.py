"""Settings, routing, the server, and what every app's API shares."""
