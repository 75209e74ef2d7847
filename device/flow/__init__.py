"""What both games share: pages, lists and numbers, home, setup, the menu and the save."""
