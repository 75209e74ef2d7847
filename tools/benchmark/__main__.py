"""`./dev bench`: the real daemon in real time, beside baselines from the same run. Linux only.

The table goes to standard output, ready for docs/measurements.md. Progress goes to standard error.
`./dev bench NAME...` runs only those measures.
"""

import argparse
import os
import platform
import sys

from tools.benchmark import measures
from tools.benchmark.full_screen import full_screen
from tools.benchmark.phones import phones

MEASURES = {**measures.MEASURES, "full-screen": full_screen, "phones": phones}

# Each way to play is a column of the table.
WAYS_TO_PLAY = {"Paper cards": measures.PAPER_CARDS, "Cards on the screen": measures.SCREEN_CARDS}


def cell(finding):
    return finding.result + ("" if finding.met else " **missed**")


def main():
    parser = argparse.ArgumentParser(prog="./dev bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(MEASURES)}")
    names = parser.parse_args().names or list(MEASURES)
    for name in names:
        if name not in MEASURES:
            parser.error(f"there is no measure {name!r}; choose from {', '.join(MEASURES)}")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}\n")
    rows = {}
    for name in names:
        for way, config in WAYS_TO_PLAY.items():
            for finding in MEASURES[name](config):
                print(f"{way}: {finding.measure}: {cell(finding)}", file=sys.stderr)
                rows.setdefault((finding.measure, finding.target), {})[way] = finding
    print(f"\n| Measure | {' | '.join(WAYS_TO_PLAY)} | Target |")
    print("|---" * (len(WAYS_TO_PLAY) + 2) + "|")
    for (measure, target), row in rows.items():
        cells = [cell(row[way]) if way in row else "" for way in WAYS_TO_PLAY]
        print(f"| {measure} | {' | '.join(cells)} | {target} |")
    return not all(finding.met for row in rows.values() for finding in row.values())


if __name__ == "__main__":
    raise SystemExit(main())
