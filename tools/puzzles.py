"""Makes assets/puzzles.txt from the engine's games against itself. The same seed and net give the same file.

A decision becomes a puzzle when one answer beats every other by MARGIN at the final depth.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.backgammon.engine import DEEPEST
from game.backgammon.engine.mistakes import rule_of_thumb
from game.backgammon.formats.xgid import xgid
from game.backgammon.practice.graded import FILE, Grade, graded_puzzles
from game.backgammon.rules.board import has_contact, win_value
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import Advice, Kind, advise
from game.core.state import THROW
from game.core.thinking import drain

MARGIN = 0.12
WANTED = {Kind.PLAY: 80, Kind.DOUBLE: 10, Kind.ANSWER: 10}
"""Of each grade."""
_RIVALS = 3
"""How many of the leading plays are judged at the final depth."""
_FEWEST_PLAYS = 4
_WIDE_PLAY, _TOO_PLAIN_PLAY = 0.2, 0.45
_CUBE_GRADES = ((0.2, Grade.HARD), (0.3, Grade.MEDIUM), (0.5, Grade.EASY))
_WORTH_A_THOUGHT = 0.6
"""The doubler's least chance to win."""
_MOST_FROM_A_GAME, _MOST_GAMES = 3, 300


def lead(advice: Advice) -> float:
    return advice.cost(advice.choices[1])


def confirmed(position: Position) -> Advice:
    leaders = drain(advise(position, 0)).choices[:_RIVALS] if position.dice else ()
    return drain(advise(position, DEEPEST, [choice.action for choice in leaders]))


def grade_of(advice: Advice) -> Grade | None:
    """None for what is no puzzle. A play is harder when its lead is narrow, or when another looks better."""
    if len(advice.choices) < 2 or lead(advice) < MARGIN:
        return None
    if advice.cube:
        thinkable = advice.cube.chances.win >= _WORTH_A_THOUGHT
        return next((grade for most, grade in _CUBE_GRADES if thinkable and lead(advice) < most), None)
    if len(advice.choices) < _FEWEST_PLAYS or lead(advice) > _TOO_PLAIN_PLAY:
        return None
    tempting = max(rule_of_thumb(choice.board) for choice in advice.choices[1:])
    hidden = has_contact(advice.position.board) and tempting >= rule_of_thumb(advice.best.board)
    if lead(advice) >= _WIDE_PLAY:
        return Grade.MEDIUM if hidden else Grade.EASY
    return Grade.HARD if hidden else Grade.MEDIUM


def decisions(dice: random.Random) -> Iterator[Advice]:
    """One money game, at no depth. The cube is turned when it should be, and always taken."""
    faces = dice.sample(range(1, 7), 2)
    position = Position()
    while True:
        yield (advice := drain(advise(replace(position, dice=(max(faces), min(faces))), 0)))
        board = advice.best.board if advice.choices else position.board
        if win_value(board):
            return
        position = replace(position.passed(board), mover=0)
        if position.may_double:
            yield (advice := drain(advise(position, 0)))
            yield drain(advise(replace(position, doubled=True), 0))
            if advice.best.action != THROW:
                position = replace(position, cube=2, owner=Owner.OPPONENT)
        faces = dice.choices(range(1, 7), k=2)


def make(seed: str) -> list[str]:
    dice, found = random.Random(seed), dict[tuple[int, ...], str]()
    counts: Counter[tuple[Grade, Kind]] = Counter()
    answers: Counter[tuple[Grade, str]] = Counter()

    def wanted(advice: Advice) -> Grade | None:
        grade, kind = grade_of(advice), advice.kind
        if grade is None or advice.position.board in found or counts[grade, kind] >= WANTED[kind]:
            return None
        # Each answer to a cube is as common as the other, so that guessing does not pay.
        return None if advice.cube and answers[grade, advice.best.action] >= WANTED[kind] / 2 else grade

    for _ in range(_MOST_GAMES):
        if len(found) == len(Grade) * sum(WANTED.values()):
            break
        candidates = [advice for advice in decisions(dice) if wanted(advice)]
        for glance in dice.sample(candidates, min(len(candidates), _MOST_FROM_A_GAME)):
            if not (wanted(glance) and wanted(drain(advise(glance.position, 1)))):
                continue
            advice = confirmed(glance.position)
            if (grade := wanted(advice)) and advice.best.action == glance.best.action:
                counts[grade, advice.kind] += 1
                answers[grade, advice.best.action] += 1
                name = xgid(advice.position).removeprefix("XGID=")
                found[advice.position.board] = f"{grade.value} {name} {advice.best.action}"
    lines = list(found.values())
    dice.shuffle(lines)
    return sorted(lines, key=lambda line: line.split()[0])


def check() -> int:
    """Returns how many answers the engine does not confirm."""
    leads = []
    for puzzle in graded_puzzles():
        advice = confirmed(puzzle.position)
        right = advice.choice(puzzle.answer)
        leads.append(lead(advice) if right is advice.best else -advice.cost(right))
    doubtful = sum(each < MARGIN for each in leads)
    print(
        f"{len(leads)} puzzles, {doubtful} under the margin of {MARGIN}; the least lead is {min(leads):.3f}"
    )
    return doubtful


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--check", action="store_true", help="judge the puzzles again, and write nothing")
    arguments = parser.parse_args()
    if arguments.check:
        raise SystemExit(1 if check() else 0)
    FILE.write_text("\n".join(make(arguments.seed)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
