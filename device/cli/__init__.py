"""The command line."""

import gc

# Importing makes many objects and no garbage. At Python's own threshold, looking for some would
# take a tenth of the start. The daemon lowers the threshold again.
gc.set_threshold(200_000)
