"""Why to double or wait, and why to take or drop. Each sentence restates the verdict or the rules."""

from game.backgammon.engine import CubeVerdict
from game.backgammon.rules.board import flip, has_contact, pip_count
from game.backgammon.rules.notation import BEAVER, DOUBLE, TAKE
from game.backgammon.rules.position import Owner
from game.backgammon.tutor.advice import TIE, Advice, Kind, action_name
from game.backgammon.tutor.words import percent
from game.core.english import counted
from game.core.state import THROW, Action

WORTH_A_MENTION = 0.1
"""The chance of a gammon that is."""


def cube_sentences(advice: Advice) -> tuple[str, ...]:
    """Spoken to the player who must choose."""
    return (_standing(advice), *(_answer(advice) if advice.kind is Kind.ANSWER else _double(advice)))


def cube_verdict(advice: Advice) -> str:
    """The right cube action, as players say it: "Double, take"."""
    position, cube = advice.position, advice.cube
    assert cube
    if advice.kind is Kind.ANSWER:
        return action_name(position, advice.best.action)
    if not position.may_double:
        return "No cube to turn"
    double = "double" if position.owner is Owner.CENTRE else "redouble"
    if advice.best.action == DOUBLE:
        return f"{double.capitalize()}, {'take' if cube.should_take else 'drop'}"
    return f"Too good to {double}" if _is_too_good(cube) else f"No {double}" + ", beaver" * cube.should_beaver


def cube_equities(advice: Advice) -> list[tuple[str, float, bool]]:
    """For the player who must choose: each way it can go, its equity, and whether right play leads there."""
    cube = advice.cube
    assert cube
    if not advice.position.may_double:
        return [("Equity", cube.no_double, False)]
    answering = advice.kind is Kind.ANSWER
    doubles, sign = answering or advice.best.action == DOUBLE, -1 if answering else 1
    rows = [
        ("No double", cube.no_double, not doubles),
        ("Double, take", cube.take, doubles and cube.should_take and not cube.should_beaver),
        ("Double, drop", cube.drop, doubles and not cube.should_take),
    ]
    if cube.should_beaver:
        rows.append(("Double, beaver", cube.doubled, doubles))
    return [(label, sign * equity, right) for label, equity, right in rows]


def cube_mistake(advice: Advice, action: Action) -> str:
    """What a wrong cube action is called."""
    assert advice.cube
    if action == THROW:
        return "A missed double"
    if action == DOUBLE:
        if _is_too_good(advice.cube):
            return "Too good to double"
        return "Too soon to double" if advice.cube.chances.win > 0.5 else "Not good enough to double"
    return f"This is a {advice.best.action}"


def _is_too_good(cube: CubeVerdict) -> bool:
    return cube.take >= cube.drop and cube.no_double > cube.drop + TIE


def _standing(advice: Advice) -> str:
    board, chances = advice.position.board, advice.best.chances
    wins = f"win {percent(chances.win)} of games"
    if not has_contact(board):
        lead = (pip_count(flip(board)) - pip_count(board)) * (-1 if advice.position.doubled else 1)
        race = f"{'lead' if lead > 0 else 'trail'} by {counted(abs(lead), 'pip')}" if lead else "are level"
        return f"You {race} in the race, and {wins}."
    if chances.win < 0.5 and chances.lose_gammon >= WORTH_A_MENTION:
        return f"You {wins} from here, and lose a gammon in {percent(chances.lose_gammon)}."
    if chances.win >= 0.5 and chances.win_gammon >= WORTH_A_MENTION:
        return f"You {wins} from here, and a gammon in {percent(chances.win_gammon)}."
    return f"You {wins} from here."


def _double(advice: Advice) -> list[str]:
    position, cube = advice.position, advice.cube
    assert cube
    if not position.may_double:
        return []
    if advice.best.action == DOUBLE:
        if cube.doubled - cube.no_double < TIE:
            said = ["Doubling now and waiting come to the same, so there is no reason to wait."]
        elif cube.take > cube.drop:
            said = [
                f"Your opponent should drop, and a sure {counted(position.cube, 'point')} beats playing on."
            ]
        else:
            said = ["Your opponent should take, but you gain more by raising the stakes now than by waiting."]
        if position.length and position.score[1] + position.cube >= position.length:
            said.append("A loss would cost you the match already, so a higher cube risks nothing.")
        elif (
            position.jacoby and position.owner is Owner.CENTRE and cube.chances.win_gammon >= WORTH_A_MENTION
        ):
            said.append("Under the Jacoby rule, your gammons count only once the cube is turned.")
        return said
    if cube.take >= cube.drop:
        if _is_too_good(cube):
            return [
                "You are too good to double: your opponent would drop, and playing on for a gammon wins more."
            ]
        return ["Your opponent would drop, and playing on is worth as much."]
    if cube.chances.win < 0.5:
        return ["You are not the favourite, so higher stakes would help your opponent."]
    handed = "you would give up the cube" if position.owner is Owner.MOVER else "own the cube"
    return [f"That is not enough yet: your opponent would take, and {handed}."]


def _answer(advice: Advice) -> list[str]:
    position, action = advice.position, advice.best.action
    if action == BEAVER:
        return ["With the cube in your hands you expect to gain, so raise the stakes again."]
    if position.length:
        theirs, yours = position.score[0] + position.cube, position.score[1]
        dropped = f"the score after a drop: {yours}–{theirs}, in a match to {position.length}"
        if action == TAKE:
            return [f"Playing on gives you a better chance in the match than {dropped}."]
        return [f"Playing on gives you a worse chance in the match than {dropped}."]
    taken, dropped = advice.choice(TAKE).equity * position.cube, counted(position.cube, "point")
    if action == TAKE:
        result = f"{'loses' if taken < 0 else 'wins'} {abs(taken):.2f}"
        return [f"Dropping loses {dropped} for certain, while taking {result} on average."]
    return [f"Taking loses {-taken:.2f} points on average, while dropping loses only {position.cube}."]
