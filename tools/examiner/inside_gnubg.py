"""Runs in GNU Backgammon's own Python: answers each line of input, an expression, with a line of JSON."""

import importlib
import json
import os
import sys

if __name__ == "__main__":
    names = vars(importlib.import_module("gnubg"))
    # The program chatters on standard output, so the answers have a pipe of their own.
    with open(int(os.environ["ANSWERS"]), "w") as answers:
        for line in sys.stdin:
            print(json.dumps(eval(line, names)), file=answers, flush=True)
