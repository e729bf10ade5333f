"""Finding text that is hidden, clipped, overprinted or invisible."""
