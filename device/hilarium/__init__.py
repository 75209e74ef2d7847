"""Hilarium on the gadget."""
