"""Descriptions of screens, and drawing them: a pure function of a description and a panel."""
