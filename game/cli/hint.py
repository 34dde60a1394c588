"""`hint`: the best plays of a position, or its cube action."""

import argparse

from game.backgammon.computer.levels import LEVELS, Level, level_named
from game.backgammon.computer.player import choose_cube, choose_play
from game.backgammon.engine import Chances, CubeVerdict, load
from game.backgammon.rules.notation import describe
from game.backgammon.rules.position import Position
from game.cli.diagram import diagram
from game.cli.ids import Answer, add_id_argument, answer_ids
from game.core.thinking import drain

_PLAYS_SHOWN = 8


def arguments(parser: argparse.ArgumentParser) -> None:
    levels = [level.key for level in LEVELS]
    parser.add_argument("--level", choices=levels, default="expert", help="who answers (default: expert)")
    add_id_argument(parser)


def run(args: argparse.Namespace) -> int:
    level = level_named(args.level)
    drain(load())  # So that a damaged file is reported once, and not as the fault of each ID.
    return answer_ids(args, lambda position: answer(position, level))


def answer(position: Position, level: Level) -> Answer:
    return (_plays if position.dice else _cube)(position, level)


def _plays(position: Position, level: Level) -> Answer:
    ranked = drain(choose_play(position, level))
    names = [describe(position.board, each.play) for each in ranked]
    data = [play_data(name, each.equity, each.chances) for name, each in zip(names, ranked, strict=True)]
    lines = [diagram(position), ""]
    if ranked:
        best, width = max(each.equity for each in ranked), max(map(len, ["Play", *names[:_PLAYS_SHOWN]]))
        lines.append(f"    {'Play':<{width}}  Equity    Loss    Wins  Gammons won and lost")
        for place, (name, each) in enumerate(zip(names[:_PLAYS_SHOWN], ranked, strict=False), 1):
            win, gammon, _, lose_gammon, _ = each.chances
            loss = f"{best - each.equity:.3f}" if each.equity < best else ""
            lines.append(
                f"{place:>2}. {name:<{width}}  {each.equity:+.3f}  {loss:>6}  {win:6.1%}  "
                f"{gammon:6.1%}  {lose_gammon:6.1%}"
            )
        if len(ranked) > _PLAYS_SHOWN:
            lines.append(f"    and {len(ranked) - _PLAYS_SHOWN} more")
    else:
        lines.append("No move is legal.")
    return {"plays": data}, "\n".join(lines)


def _cube(position: Position, level: Level) -> Answer:
    verdict = drain(choose_cube(position, level))
    lines = [diagram(position), "", cube_chances(verdict), ""]
    if verdict.may_double:
        lines += [
            f"  No double     {verdict.no_double:+.3f}",
            f"  Double, take  {verdict.take:+.3f}",
            f"  Double, drop  {verdict.drop:+.3f}",
            "",
        ]
    return {"cube": cube_data(verdict)}, "\n".join([*lines, cube_advice(verdict)])


def play_data(name: str, equity: float, chances: Chances) -> dict[str, object]:
    return {"play": name, "equity": round(equity, 4), "chances": chances_data(chances)}


def cube_data(verdict: CubeVerdict) -> dict[str, object]:
    return {
        "double": verdict.double,
        "take": verdict.should_take,
        "beaver": verdict.should_beaver,
        "equities": {name: round(getattr(verdict, name), 4) for name in ("no_double", "take", "drop")},
        "chances": chances_data(verdict.chances),
    }


def cube_chances(verdict: CubeVerdict) -> str:
    win, gammon, _, lose_gammon, _ = verdict.chances
    return f"Wins {win:.1%}; gammons {gammon:.1%} won and {lose_gammon:.1%} lost"


def cube_advice(verdict: CubeVerdict) -> str:
    if not verdict.may_double:
        return f"The player on roll cannot double. Equity {verdict.no_double:+.3f}."
    answer = "beaver" if verdict.should_beaver else "take" if verdict.should_take else "drop"
    if verdict.double:
        return f"Double, {answer}."
    return f"{'Too good to double' if verdict.no_double > verdict.drop else 'No double'}, {answer}."


def chances_data(chances: Chances) -> dict[str, float]:
    return {name: round(chance, 4) for name, chance in chances._asdict().items()}
