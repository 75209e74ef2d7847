"""Starts the gadget despite a bad config, or says on the panel why it cannot start."""
