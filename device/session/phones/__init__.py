"""Between the phones and the game: who each phone is, where it sits, and what it is shown."""
