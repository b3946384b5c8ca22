"""Rankings and statistics, all derived from finished games."""
