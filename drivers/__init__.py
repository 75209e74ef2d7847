"""Buttons, buzzer, panels, storage and the service manager. Nothing here knows a game."""
