"""Hollywood Rehash: draft stars for three remakes, and take two seasons of three."""
