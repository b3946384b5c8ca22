"""Members without passwords: their sign-in cards, and the devices that they share."""
