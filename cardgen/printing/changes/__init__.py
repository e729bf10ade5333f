"""What has changed since a print: the cards to print and to take out, and the words for it."""
