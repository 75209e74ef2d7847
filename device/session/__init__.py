"""What lies around the games: home, the menu, and starting and resuming a game."""
