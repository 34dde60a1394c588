"""The monkey's command line."""

import argparse
import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from tools.trials import monkey
from tools.trials.monkey.session import GESTURES, Report, Session, every_screen, play


def main() -> int:
    parser = argparse.ArgumentParser(description=monkey.__doc__)
    parser.add_argument("--sessions", type=int, default=400, help=f"of {GESTURES} gestures each")
    parser.add_argument("--first", type=int, default=1, help="the number of the first session")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="processes to use")
    parser.add_argument("--trace", action="store_true", help="print every gesture")
    args = parser.parse_args()
    numbers, total, started = range(args.first, args.first + args.sessions), Report(), time.monotonic()
    screens = every_screen()
    with ProcessPoolExecutor(args.jobs) as pool:
        traced = (Session(number, print).run() for number in numbers)
        for done, report in enumerate(traced if args.trace else pool.map(play, numbers), 1):
            for cause in report.examples.keys() - total.examples.keys():
                print(f"FAILED {cause}\n    {report.examples[cause]}", flush=True)
            total.add(report)
            if done % 20 == 0:
                print(f"{total.counted:,} gestures, {total.failures.total()} failures", flush=True)
    missed = sorted(screens - total.screens.keys())
    for screen, count in total.screens.most_common():
        print(f"{count:9,}  {screen}")
    print(", ".join(f"{count:,} {kind}" for kind, count in total.gestures.most_common()))
    for cause, count in total.failures.most_common():
        print(f"{count:9,}  FAILED {cause}")
    print(
        f"{total.counted:,} taps, drags, keys and resizes on {len(total.screens)} screens in "
        f"{time.monotonic() - started:.0f} s: {total.failures.total()} failures. "
        f"Never reached: {', '.join(missed) or 'none'}."
    )
    return int(bool(total.failures))


if __name__ == "__main__":
    sys.exit(main())
