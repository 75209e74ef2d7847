"""`pantobox replay`: runs a script on virtual time, and answers each `status` at once."""

import json
from typing import BinaryIO, TextIO

from device.input_errors import BadInput, from_home, quoted
from device.sim.script import perform, read_script
from device.sim.virtual_time import VirtualTimeGadget


def run_script(rig: VirtualTimeGadget, script: BinaryIO, source: str, answers: TextIO) -> None:
    """However the script ends, the gadget stops cleanly, so that a running clock keeps its time."""
    try:
        _run_commands(rig, script, source, answers)
    finally:
        rig.settle()
        rig.gadget.leave()


def _run_commands(rig: VirtualTimeGadget, script: BinaryIO, source: str, answers: TextIO) -> None:
    for number, command in read_script(script, source):
        if command.verb == "status":
            rig.catch_up()
            print(json.dumps(rig.status()), file=answers, flush=True)
        elif command.verb == "shot":
            rig.catch_up()
            try:
                rig.board.oled.picture().save(from_home(command.file), "PNG")
            except (OSError, ValueError) as error:
                where = f"{source}: line {number}"
                raise BadInput(f"{where}: cannot write {quoted(command.file)}: {error}") from None
        else:
            perform(command, rig)
