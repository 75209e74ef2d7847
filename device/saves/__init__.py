"""What the gadget remembers, as plain data, and how that becomes text and back."""
