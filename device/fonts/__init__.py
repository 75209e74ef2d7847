"""The pixel fonts, and font files for the letters that those lack."""
