"""The bots, and the experiments that they play."""
