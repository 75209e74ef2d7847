"""Stand-ins for the lowest layer only, so that real gpiozero and real luma run on a PC."""
