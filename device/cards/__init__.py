"""Printable kits. They need the `cards` extra, and the daemon never imports them."""
