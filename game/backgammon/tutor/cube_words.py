"""A cube decision in words: its verdict, its reasons, and what a mistake is called."""

from game.backgammon.engine import match_chance
from game.backgammon.rules.notation import BEAVER, DOUBLE, DROP, TAKE
from game.backgammon.rules.position import Owner, Position
from game.backgammon.tutor.advice import Advice, Kind, action_name
from game.backgammon.tutor.cube_reasons import CubeFacts, CubeReason, is_too_good, race_lead
from game.backgammon.tutor.score import Prices
from game.backgammon.tutor.words import percent, pips_in_words
from game.backgammon.words import points_in_words
from game.core import message
from game.core.message import Message, figure, say, say_as
from game.core.state import THROW, Action

# Translators: of two, the first is said to the player who must choose, and the second about them.
_SAID: dict[CubeReason, tuple[Message, ...]] = {
    CubeReason.LEADS_RACE: (
        Message("You lead by {pips} in the race, and win {wins} of games."),
        Message("They lead by {pips} in the race, and win {wins} of games."),
    ),
    CubeReason.TRAILS_RACE: (
        Message("You trail by {pips} in the race, and win {wins} of games."),
        Message("They trail by {pips} in the race, and win {wins} of games."),
    ),
    CubeReason.LEVEL_RACE: (
        Message("You are level in the race, and win {wins} of games."),
        Message("They are level in the race, and win {wins} of games."),
    ),
    CubeReason.WINS: (
        Message("You win {wins} of games from here."),
        Message("They win {wins} of games from here."),
    ),
    CubeReason.WINS_GAMMONS: (
        Message("You win {wins} of games from here, and a gammon in {gammons_won}."),
        Message("They win {wins} of games from here, and a gammon in {gammons_won}."),
    ),
    CubeReason.LOSES_GAMMONS: (
        Message("You win {wins} of games from here, and lose a gammon in {gammons_lost}."),
        Message("They win {wins} of games from here, and lose a gammon in {gammons_lost}."),
    ),
    CubeReason.NO_REASON_TO_WAIT: (
        Message("Doubling now and waiting come to the same, so there is no reason to wait."),
    ),
    CubeReason.CASHES: (
        Message("Your opponent should drop, and winning {stake} now beats playing on."),
        Message("Their opponent should drop, and winning {stake} now beats playing on."),
    ),
    CubeReason.RAISES_STAKES: (
        Message("Your opponent should take, but you gain more by raising the stakes now than by waiting."),
        Message("Their opponent should take, but they gain more by raising the stakes now than by waiting."),
    ),
    CubeReason.NOTHING_TO_LOSE: (
        Message("A loss would cost you the match already, so a higher cube risks nothing."),
        Message("A loss would cost them the match already, so a higher cube risks nothing."),
    ),
    CubeReason.JACOBY: (
        Message("Under the Jacoby rule, your gammons count only once the cube is turned."),
        Message("Under the Jacoby rule, their gammons count only once the cube is turned."),
    ),
    CubeReason.TOO_GOOD: (
        Message(
            "You are too good to double: your opponent would drop, and playing on for a gammon wins more."
        ),
        Message(
            "They are too good to double: their opponent would drop, and playing on for a gammon wins more."
        ),
    ),
    CubeReason.TOO_GOOD_THOUGH_A_TAKE: (
        Message("A double would be taken, and playing on for a gammon wins more."),
    ),
    CubeReason.AS_GOOD_AS_A_DROP: (
        Message("Your opponent would drop, and playing on is worth as much."),
        Message("Their opponent would drop, and playing on is worth as much."),
    ),
    CubeReason.UNDERDOG: (
        Message("You are not the favourite, so higher stakes would help your opponent."),
        Message("They are not the favourite, so higher stakes would help their opponent."),
    ),
    CubeReason.TOO_SOON: (
        Message("That is not enough yet: your opponent would take, and own the cube."),
        Message("That is not enough yet: their opponent would take, and own the cube."),
    ),
    CubeReason.KEEPS_THE_CUBE: (
        Message("That is not enough yet: your opponent would take, and you would give up the cube."),
        Message("That is not enough yet: their opponent would take, and they would give up the cube."),
    ),
    CubeReason.BEAVER: (
        Message("With the cube in your hands you expect to gain, so raise the stakes again."),
        Message("With the cube in their hands they expect to gain, so they should raise the stakes again."),
    ),
    CubeReason.MATCH_CHANCES: (
        Message("A take leaves a {if_taken} chance in the match. A drop, to {dropped}, leaves {if_dropped}."),
    ),
    CubeReason.TAKE_LOSES_LESS: (
        Message("Dropping loses {stake} for certain, while taking loses {taken} on average."),
    ),
    CubeReason.TAKE_GAINS: (
        Message("Dropping loses {stake} for certain, while taking wins {taken} on average."),
    ),
    CubeReason.DROP_LOSES_LESS: (
        Message("Taking loses {taken} points on average, while dropping loses only {cube}."),
    ),
    CubeReason.TAKE_POINT: (Message("A take needs {take_point} of wins here."),),
    CubeReason.TAKE_POINT_WITH_GAMMONS: (
        Message("With so many gammons lost, a take needs {take_point} of wins."),
    ),
    CubeReason.NOT_AT_THIS_SCORE: (Message("At this score, that is not enough to double."),),
    CubeReason.UNLIKE_LEVEL_SCORE: (
        Message("At 0–0 the answer would be “{usual}”, but it is {score} in a match to {length}."),
    ),
    CubeReason.UNLIKE_MONEY: (
        Message("For money the answer would be “{usual}”, but this is a match to {length}."),
    ),
    CubeReason.FREE_REDOUBLE: (
        Message("With the cube at {doubled}, the taker has no more to lose, and can redouble at no risk."),
    ),
    CubeReason.GAMMONS_DIE: (
        Message("With the cube at {doubled}, any win gives the doubler the match, so gammons add nothing."),
    ),
    CubeReason.GAMMON_WINS_MATCH: (
        Message("With the cube at {doubled}, a gammon gives the doubler the match."),
    ),
    CubeReason.DEAD_CUBE: (
        Message("With the cube at {doubled}, any win gives the taker the match, so the cube is dead."),
    ),
    CubeReason.OTHER_TAKE_POINT: (Message("The taker needs {take_point} of wins, not {usual_take_point}."),),
}
SHORT_VERDICTS = Message(
    "No: no double. D/T: double, take. D/P: double, drop (pass). TG: too good to double."
)
_RIGHT_ANSWERS = {
    TAKE: Message("This is a take"),
    DROP: Message("This is a drop"),
    BEAVER: Message("This is a beaver"),
}


def cube_sentences(facts: CubeFacts, *, own: bool = True) -> tuple[str, ...]:
    """About the player who must choose, who is the reader unless `own` is false."""
    blanks = _blanks(facts)
    if facts.advice.kind is Kind.ANSWER:
        blanks |= _answer_blanks(facts.advice)
    return tuple(_SAID[reason][0 if own else -1](**blanks) for reason in facts.reasons)


def _blanks(facts: CubeFacts) -> dict[str, object]:
    position, chances = facts.advice.position, facts.advice.best.chances
    own, other = position.for_decider.score
    return {
        "wins": percent(chances.win),
        "gammons_won": percent(chances.win_gammon),
        "gammons_lost": percent(chances.lose_gammon),
        "pips": pips_in_words(abs(race_lead(facts.advice))),
        "cube": position.cube,
        "doubled": 2 * position.cube,
        "stake": points_in_words(position.cube),
        "score": f"{own}–{other}",
        "dropped": f"{own}–{other + position.cube}",
        "length": position.length,
        "take_point": percent(facts.take_point),
        "usual": cube_verdict(facts.usual) if facts.usual else "",
        "usual_take_point": percent(facts.usual_take_point),
    }


def _answer_blanks(advice: Advice) -> dict[str, object]:
    position, take = advice.position, advice.choice(TAKE).equity
    blanks: dict[str, object] = {"taken": figure(abs(take) * position.cube, 2)}
    if position.length:
        for blank, action in (("if_taken", TAKE), ("if_dropped", DROP)):
            doublers = match_chance(position, -advice.choice(action).equity)
            blanks[blank] = message.percent(min(1, max(0, 1 - doublers)), 1)
    return blanks


def price_rows(prices: Prices, position: Position) -> list[tuple[str, str]]:
    """A label and a figure for each. A pair of figures has the doubler's first."""
    rows = [
        (say("Take point"), message.percent(prices.take_point, 1)),
        (say("Without gammons"), message.percent(prices.gammonless_take_point, 1)),
    ]
    if position.length:
        rows.append((say("For money"), message.percent(prices.money_take_point, 1)))
    for label, values in (
        (say("Gammon values"), prices.gammon_values),
        (say("After a take"), prices.gammon_values_if_taken),
    ):
        rows.append((label, " · ".join(figure(value, 2) for value in values)))
    return rows


def cube_lesson(advice: Advice) -> str:
    """The rule, for a beginner."""
    if not advice.position.may_double:
        return ""
    if advice.kind is Kind.DOUBLE:
        return say("After a double, your opponent must play on for twice the stake, or give up the game.")
    return say("Take, and you play on for twice the stake, with the cube yours. Drop, and this game is lost.")


def cube_verdict(advice: Advice) -> str:
    """The right cube action, as players say it: "Double, take"."""
    position, cube = advice.position, advice.cube
    assert cube
    if advice.kind is Kind.ANSWER:
        return action_name(position, advice.best.action)
    if not position.may_double:
        return say("No cube to turn")
    first = position.owner is Owner.CENTRE
    if advice.best.action == DOUBLE and cube.should_take:
        return say("Double, take") if first else say("Redouble, take")
    if advice.best.action == DOUBLE:
        return say("Double, drop") if first else say("Redouble, drop")
    if is_too_good(cube):
        return say("Too good to double") if first else say("Too good to redouble")
    if cube.should_beaver:
        return say("No double, beaver") if first else say("No redouble, beaver")
    return say("No double") if first else say("No redouble")


def short_verdict(advice: Advice) -> str:
    """For a cell of a table. SHORT_VERDICTS explains them."""
    cube = advice.cube
    assert cube
    if advice.kind is Kind.ANSWER:
        return action_name(advice.position, advice.best.action)
    if not advice.position.may_double:
        return "–"
    # Translators: the four short verdicts have room for about four letters each.
    if advice.best.action == DOUBLE:
        return say("D/T") if cube.should_take else say("D/P")
    return say("TG") if is_too_good(cube) else say_as("no double, in short", "No")


def cube_equities(advice: Advice) -> list[tuple[str, float, bool]]:
    """For the player who must choose: each way it can go, its equity, and whether right play leads there."""
    cube = advice.cube
    assert cube
    if not advice.position.may_double:
        return [(say("Equity"), cube.no_double, False)]
    answering = advice.kind is Kind.ANSWER
    doubles, sign = answering or advice.best.action == DOUBLE, -1 if answering else 1
    rows = [
        (say("No double"), cube.no_double, not doubles),
        (say("Double, take"), cube.take, doubles and cube.should_take and not cube.should_beaver),
        (say("Double, drop"), cube.drop, doubles and not cube.should_take),
    ]
    if cube.should_beaver:
        rows.append((say("Double, beaver"), cube.doubled, doubles))
    return [(label, sign * equity, right) for label, equity, right in rows]


def cube_mistake(advice: Advice, action: Action) -> str:
    """What a wrong cube action is called."""
    assert advice.cube
    if action == THROW:
        return say("A missed double")
    if action != DOUBLE:
        return _RIGHT_ANSWERS[advice.best.action]()
    if is_too_good(advice.cube):
        return say("Too good to double")
    return say("Too soon to double") if advice.cube.chances.win > 0.5 else say("Not good enough to double")
