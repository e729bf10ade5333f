"""What the referee and the preview share: serving, guarding, and the look of the cards."""
