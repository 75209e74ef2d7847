"""Pages, and the descriptions of what they show and play."""
