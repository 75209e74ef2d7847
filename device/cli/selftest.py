"""`pantobox selftest`."""

from argparse import Namespace
from functools import partial

from device.cli.exits import FAILED, Failure
from device.cli.process import running, state_dir
from device.cli.run import open_daemon
from device.config.load import load_config
from device.loop.recovery import notices
from device.selftest.page import Listener, SelfTest


@running()
def selftest(args: Namespace) -> int:
    """Run the menu's self-test, and print each instruction and finding as it comes."""
    config = load_config(args.config)
    if notices.service_is_running():
        raise Failure(
            "the pantobox service is holding the pins. Choose self-test in the gadget's menu, "
            "or first run: sudo systemctl stop pantobox"
        )

    def finish() -> None:
        daemon.stop()

    listener = Listener(partial(print, flush=True), finish)
    with open_daemon(config, state_dir(args), listener) as daemon:
        test = daemon.gadget.shell.self_test()
        assert isinstance(test, SelfTest)
        daemon.gadget.open(test)
        daemon.run()
    failures = [finding for finding in test.findings if not finding.ok]
    if failures:
        print(f"{len(failures)} to fix.")
        return FAILED
    if not test.complete:
        print("Not finished.")
        return FAILED
    print("Passed.")
    return 0
