"""Running any game's bots on every core, the statistics, and the report."""
