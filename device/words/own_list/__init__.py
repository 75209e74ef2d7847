"""Reads a word list of one's own: `text` gives lines, `columns` gives rows, `read` gives cards."""
