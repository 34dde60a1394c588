"""The cube: when to double, when to take, and what a match changes."""

from game.backgammon.course.lesson import LIGHT, Exercise, Lesson, Reading, board_of, doubled
from game.backgammon.rules.notation import DOUBLE, DROP, TAKE
from game.backgammon.rules.position import Position
from game.core.message import Message
from game.core.state import THROW

_DOUBLE, _TAKE = Message("Should you double?"), Message("You are doubled. Take or drop?")

DOUBLING = Lesson(
    "doubling",
    Message("When to double"),
    Message("Raise the stakes when you are well ahead"),
    (
        Reading(
            Message("Twice the stakes"),
            Position(),
            (
                Message(
                    "Matches and money sessions add the [cube]{cube}. Before you throw, you may offer to "
                    "play for double."
                ),
                Message(
                    "Your opponent can [drop]{drop}, and lose at once. Or they can [take]{take}, and play "
                    "on. Then only they may double next."
                ),
            ),
        ),
        Exercise(
            title=Message("Not too soon"),
            position=Position(
                board_of({24: 2, 13: 5, 8: 2, 6: 4, 4: 2}, {1: 1, 2: 1, 12: 4, 16: 1, 17: 3, 19: 5})
            ),
            paragraphs=(
                Message(
                    "A double hands the cube to your opponent. As a rule, wait until you would win about 7 "
                    "games in 10."
                ),
            ),
            task=_DOUBLE,
            answer=THROW,
            hint=Message("The game has hardly begun. Are you far ahead?"),
            why=Message("You are only a little ahead. Keep the [cube]{cube} for when it counts."),
        ),
        Exercise(
            title=Message("A lead in the race"),
            position=Position(
                board_of({6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}, {19: 4, 20: 4, 21: 3, 22: 2, 23: 2})
            ),
            paragraphs=(
                Message(
                    "In a [race]{race}, double with a lead of about a tenth. You need 57 [pips]{pips}, and "
                    "your opponent 66."
                ),
            ),
            task=_DOUBLE,
            answer=DOUBLE,
            hint=Message("A tenth of 57 is about 6. How large is your lead?"),
            why=Message("You lead by 9, and win about 8 games in 10. Make it count."),
        ),
        Exercise(
            title=Message("The last throw"),
            position=Position(board_of({6: 1}, {24: 2})),
            paragraphs=(
                Message(
                    "This throw decides the game, so your opponent will never get to use the cube. 27 of "
                    "the 36 throws win."
                ),
            ),
            task=_DOUBLE,
            answer=DOUBLE,
            hint=Message("Do you win more often than you lose?"),
            why=Message("On the very last throw, any chance better than half is enough."),
        ),
    ),
)

TAKING = Lesson(
    "taking",
    Message("When to take"),
    Message("One chance in four is enough"),
    (
        Exercise(
            title=Message("One in four"),
            position=doubled({1: 2}, {22: 1, 23: 1}),
            paragraphs=(
                Message(
                    "[Drop]{drop} four games and you lose 4. [Take]{take} them, win just one, and you also "
                    "lose 4. Here your opponent misses 11 times in 36, and then you win."
                ),
            ),
            task=_TAKE,
            answer=TAKE,
            hint=Message("One in four would be 9 in 36. Do you have more than that?"),
            why=Message(
                "You will usually lose, yet taking costs less than dropping. One chance in four is the line."
            ),
        ),
        Exercise(
            title=Message("Too far behind"),
            position=doubled({13: 2, 8: 3, 6: 4, 5: 3, 4: 3}, {19: 3, 20: 3, 21: 3, 22: 2, 23: 2, 17: 2}),
            paragraphs=(
                Message(
                    "In a race, take if you trail by no more than about an eighth. You need 101 "
                    "[pips]{pips}, and your opponent 71."
                ),
            ),
            task=_TAKE,
            answer=DROP,
            hint=Message("An eighth of 71 is about 9. How far behind are you?"),
            why=Message("Thirty pips behind, you would hardly ever win. Pay 1, and start afresh."),
        ),
        Exercise(
            title=Message("Do not be scared off"),
            position=doubled(LIGHT, {1: 2, 12: 4, 17: 3, 19: 4, 20: 2}),
            paragraphs=(
                Message(
                    "Your opponent has made a good point, and doubles at once. You still have your "
                    "[anchor]{anchor}, and no blots."
                ),
            ),
            task=_TAKE,
            answer=TAKE,
            hint=Message("Nearly the whole game is still to come. Can you win one in four?"),
            why=Message("You win more than one game in three, and the cube will be yours."),
        ),
        Exercise(
            title=Message("Beware of gammons"),
            position=doubled({25: 2, 13: 5, 8: 3, 6: 5}, {1: 2, 12: 2, 17: 2, 19: 3, 20: 2, 21: 2, 22: 2}),
            paragraphs=(
                Message(
                    "You have two on the bar, and no anchor. After a take, a [gammon]{gammon} would cost "
                    "you 4."
                ),
            ),
            task=_TAKE,
            answer=DROP,
            hint=Message("Four of the six places to come in are blocked. How will this end?"),
            why=Message(
                "You would lose a gammon more often than not. When gammons loom, one in four is not enough."
            ),
        ),
    ),
)

MATCHES = Lesson(
    "matches",
    Message("Matches and sessions"),
    Message("Crawford, Jacoby and beavers"),
    (
        Reading(
            Message("Playing a match"),
            Position(score=(2, 4), length=5, crawford=True),
            (
                Message(
                    "A [match]{match} is played to an agreed score. When someone first needs just one more, "
                    "the next game has no doubling: the [Crawford game]{crawford}."
                ),
                Message(
                    "If you cannot win a game, you may offer to resign. Your opponent accepts, or plays on."
                ),
            ),
        ),
        Exercise(
            title=Message("Nothing to lose"),
            position=Position(board_of({6: 2}, {24: 2}), score=(3, 4), length=5),
            paragraphs=(
                Message(
                    "The Crawford game is over, and you trail 3–4 in a match to 5. Only big doubles win "
                    "this game."
                ),
            ),
            task=_DOUBLE,
            answer=DOUBLE,
            hint=Message("If you lose this game, you lose the match anyway. And if you win it?"),
            why=Message(
                "A double costs you nothing, and a win then takes the [match]{match}. After the "
                "Crawford game, whoever trails should double early."
            ),
        ),
        Exercise(
            title=Message("Guard your lead"),
            position=Position(
                board_of({24: 2, 13: 4, 8: 2, 7: 2, 6: 3, 5: 2}, {1: 2, 12: 4, 17: 3, 19: 5, 16: 1}),
                score=(3, 0),
                length=5,
            ),
            paragraphs=(
                Message(
                    "You lead 3–0 in a match to 5, and have made a good start. A [gammon]{gammon} would win "
                    "the match as it is."
                ),
            ),
            task=_DOUBLE,
            answer=THROW,
            hint=Message("If you double, your opponent can redouble to 4 at no risk."),
            why=Message("Far ahead in a match, be slow to double. The score matters as much as the board."),
        ),
        Reading(
            Message("Playing a session"),
            Position(jacoby=True, beavers=True),
            (
                Message("A [money session]{money} goes on until you stop. No money changes hands here."),
                Message(
                    "It has two optional rules. With the [Jacoby rule]{jacoby}, gammons count only once the "
                    "cube is turned. With [beavers]{beaver}, a taker may redouble and keep the cube."
                ),
            ),
        ),
    ),
)
