"""Why to double or wait, and why to take or drop. Each sentence restates the verdict or the rules."""

from game.backgammon.board import flip, has_contact, pip_count
from game.backgammon.notation import BEAVER, DOUBLE, TAKE
from game.backgammon.position import Owner
from game.backgammon.tutor.advice import Advice, Kind
from game.backgammon.tutor.words import counted, percent

WORTH_A_MENTION = 0.1
"""The chance of a gammon that is."""


def cube_sentences(advice: Advice) -> tuple[str, ...]:
    """Spoken to the player who must choose."""
    return (_standing(advice), *(_answer(advice) if advice.kind is Kind.ANSWER else _double(advice)))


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
        return ["You cannot double here."]
    if advice.best.action == DOUBLE:
        if cube.take > cube.drop:
            said = [f"Your opponent should drop, and a sure {counted(position.cube, 'point')} beats playing on."]
        else:
            said = ["Your opponent should take, but you gain more by raising the stakes now than by waiting."]
        if position.length and position.score[1] + position.cube >= position.length:
            said.append("A loss would cost you the match already, so a higher cube risks nothing.")
        elif position.jacoby and position.owner is Owner.CENTRE and cube.chances.win_gammon >= WORTH_A_MENTION:
            said.append("Under the Jacoby rule, your gammons count only once the cube is turned.")
        return said
    if cube.take >= cube.drop:
        if cube.no_double > cube.drop + 0.001:
            return ["You are too good to double: your opponent would drop, and playing on for a gammon wins more."]
        return ["Your opponent would drop, and playing on is worth as much."]
    if cube.chances.win < 0.5:
        return ["You are not the favourite, so higher stakes would help your opponent."]
    handed = "give up the cube, which only you may turn now" if position.owner is Owner.MOVER else "own the cube"
    if position.owner is Owner.MOVER:
        return [f"That is not enough yet: your opponent would take, and you would {handed}."]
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
