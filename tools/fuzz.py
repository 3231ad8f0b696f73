"""Fuzz deckforge with spoilt games. Keeps each failing case, and exits with 1 if there was one."""

import argparse
import faulthandler
import os
import shutil
import sys
from collections import Counter, defaultdict
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from fuzz.cases import make_case, run_case, write_case


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="how long to run, in processor time")
    parser.add_argument("--start", type=int, default=0, help="the number of the first case")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the readers with this in their name")
    parser.add_argument("--replay", type=int, metavar="NUMBER", help="run only this case")
    parser.add_argument("--out", type=Path, default=Path("output/fuzz"), help="where failing cases are kept")
    args = parser.parse_args()
    # After a crash in a C library, the case that caused it is still in this folder.
    running = args.out / "running"
    faulthandler.enable()
    outcomes, kinds = defaultdict(Counter), set()
    only = f" --only '{args.only}'" * bool(args.only)
    for number in count(args.start) if args.replay is None else [args.replay]:
        case = make_case(number, args.only)
        shutil.rmtree(running, ignore_errors=True)
        status, failure = run_case(case, running)
        outcomes[case.subject.reader]["failed" if failure else "refused" if status else "taken"] += 1
        if failure:
            kept = args.out / str(number)
            write_case(case, kept)
            (kept / "failure.txt").write_text(failure.detail, "utf-8", "backslashreplace")
            print(f"case {number}, {case.subject.path}: {failure.kind}", flush=True)
            if failure.kind not in kinds:
                print(f"  details: {kept / 'failure.txt'}\n  replay:  python tools/fuzz.py --replay {number}{only}")
                if isinstance(case.command, str):
                    print("  or:      deckforge", *case.arguments(kept), flush=True)
            kinds.add(failure.kind)
        if sum(os.times()[:4]) > 60 * args.minutes:
            break
    shutil.rmtree(running, ignore_errors=True)
    outcomes[f"all, up to case {number}"] = sum(outcomes.values(), Counter())
    for reader, counts in outcomes.items():
        print(f"{counts.total():6} {reader}:", ", ".join(f"{n} {what}" for what, n in sorted(counts.items())))
    return bool(kinds)


if __name__ == "__main__":
    sys.exit(main())
