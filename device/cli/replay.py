"""`pantobox replay`."""

import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from device.cli.phones import phones_in_replay
from device.cli.process import running, scratch_folder
from device.cli.this_pc import pc_language
from device.config.load import load_config
from device.input_errors import reading
from device.loop.assembly import Chance, Surroundings
from device.sim.replay import run_script
from device.sim.virtual_time import VirtualTimeGadget


@running()
def replay(args: Namespace) -> int:
    """Run a button script on virtual time."""
    config = load_config(args.config)
    with ExitStack() as opened:
        if args.script == "-":
            source = "standard input"
            script = sys.stdin.buffer
        else:
            source = args.script
            with reading(source):
                script = opened.enter_context(Path(source).open("rb"))
        folder = args.state_dir or opened.enter_context(scratch_folder())
        language = pc_language() if args.first_start else None
        around = Surroundings(language, phones_in_replay(args.listen))
        chance = Chance.seeded(args.seed)
        gadget = opened.enter_context(VirtualTimeGadget(config, folder, chance, around))
        run_script(gadget, script, source, sys.stdout)
    return 0
