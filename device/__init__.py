"""The gadget: the loop, each game's flow, screens, sounds, the config and the commands."""

__version__ = "3.0.0"
