"""The simulator in a desktop window."""

import os

# pygame and SDL read these as they start, so they are set before any module here imports them.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# A click that brings the window to the front is a press too.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
# Otherwise Windows would draw the window at a low resolution and enlarge it.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
