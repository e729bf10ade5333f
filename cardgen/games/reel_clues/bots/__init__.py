"""The simulated teams, and the experiments that they play."""
