"""The GPIO pins, through whichever library the Pi has."""
