"""The gadget on a PC: in a terminal, in a window, or from a script."""
