"""What the cards say: the built-in lists, their pictures, and word lists of one's own."""
