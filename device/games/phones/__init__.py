"""What every game that is played on phones has: a side for them, and the page to join by."""
