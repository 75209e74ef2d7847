"""Hedbanz Act Up! on the gadget."""
