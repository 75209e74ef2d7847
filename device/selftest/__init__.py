"""Checks each part of the gadget, and says what to fix."""
