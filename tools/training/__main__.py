"""Trains the net by self-play: `python -m tools.training`. Run it again to resume after an interruption."""

import argparse
import subprocess
import sys
from pathlib import Path

from game.backgammon.engine import files
from tools.training.compiler import build_trainer
from tools.training.export import net_file, starting_weights

POSITIONS = 44_000_000


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--positions", type=int, default=POSITIONS, help="the length of the whole run")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--folder", type=Path, default=Path("build/training"), help="for the checkpoint and net"
    )
    parser.add_argument("--start", type=Path, metavar="NET", help="go on from this net, not from nothing")
    args = parser.parse_args()
    if args.positions < 1:
        parser.error("--positions must be at least 1")
    args.folder.mkdir(parents=True, exist_ok=True)
    checkpoint, net = args.folder / "checkpoint", args.folder / files.NET
    command: list[Path | str] = [build_trainer(args.folder), checkpoint, str(args.positions), str(args.seed)]
    if args.start:
        command.append(weights := args.folder / "starting-weights")
        try:
            weights.write_bytes(starting_weights(args.start.read_bytes()))
        except (OSError, ValueError) as error:
            parser.error(f"cannot start from {args.start}: {error}")
    trainer = subprocess.Popen(command)
    try:
        status = trainer.wait()
    except KeyboardInterrupt:
        trainer.terminate()
        status = trainer.wait()
    if status:
        print("Training stopped early. The same command resumes it from the last checkpoint.")
        return status
    net.write_bytes(net_file(checkpoint))
    print(f"Wrote {net}. To play with it, copy it to {files.FOLDER}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
