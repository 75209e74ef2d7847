"""Between the loop and the server for phones."""
