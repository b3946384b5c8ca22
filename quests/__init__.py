"""Five quests a day, the badges that they earn, and the Today page."""
