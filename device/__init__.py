"""The gadget: the loop, each game's flow, screens, sounds, the config and the commands."""
