"""Drawing: a pure function from the description of a screen to the pixels of a panel."""
