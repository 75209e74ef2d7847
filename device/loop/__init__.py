"""From button edges to sounds, saves and frames."""
