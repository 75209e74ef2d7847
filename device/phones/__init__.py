"""The web server for phones, and the page that it serves. It is imported when they are chosen."""
