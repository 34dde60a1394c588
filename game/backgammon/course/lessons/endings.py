"""The end of a game: the race, bearing off, and saving the gammon."""

from game.backgammon.course.lesson import Exercise, Lesson, classic
from game.core.message import Message

RACE = Lesson(
    "race",
    Message("The race"),
    Message("Count the pips, and run when ahead"),
    (
        Exercise(
            title=Message("Count the pips"),
            position=classic({6: 2, 4: 1, 1: 3}, {19: 1, 20: 2, 21: 2}),
            paragraphs=(
                Message(
                    "A checker on 6 has 6 steps to go. Add up the steps of all your checkers, and you have "
                    "your [pip count]{pips}."
                ),
            ),
            task=Message("What is your pip count?"),
            answer="19",
            hint=Message("Two on 6 make 12. Add one on 4, and three on 1."),
            why=Message(
                "You need 19 and your opponent 24, so you are ahead. In a game the count is beside your name."
            ),
            numbers=("11", "19", "24"),
        ),
        Exercise(
            title=Message("When ahead, run"),
            position=classic(
                {18: 1, 8: 4, 6: 4, 5: 3, 4: 3}, {12: 3, 16: 2, 17: 2, 19: 4, 20: 2, 21: 2}, (4, 3)
            ),
            paragraphs=(
                Message(
                    "You need 101 pips, and your opponent 115. Once the two sides have passed, nobody can "
                    "be hit: it is a [race]{race}."
                ),
            ),
            task=Message("You are ahead. Turn it into a race."),
            answer="18/11",
            hint=Message("Take your last checker past all the dark ones, with both dice."),
            why=Message("Nothing can hit you any more. From here you win four games in five."),
        ),
        Exercise(
            title=Message("Count the throw too"),
            position=classic(
                {20: 1, 8: 3, 7: 2, 6: 4, 5: 3, 4: 2}, {12: 2, 16: 3, 17: 2, 19: 4, 21: 2, 22: 2}, (6, 3)
            ),
            paragraphs=(
                Message(
                    "It is 105 [pips]{pips} to 107: nearly level. But count your throw as well, before you "
                    "choose between running and staying."
                ),
            ),
            task=Message("Run, or stay?"),
            answer="20/11",
            hint=Message("After this throw you lead by 11 pips. The leader wants a race."),
            why=Message(
                "An average throw is 8 pips, so you lead by more than a turn. When you are well behind, "
                "stay and hope for a [shot]{shot}."
            ),
        ),
    ),
)

BEARING_OFF = Lesson(
    "bearing-off",
    Message("Bearing off"),
    Message("Finish quickly, and safely"),
    (
        Exercise(
            title=Message("Take them off"),
            position=classic({4: 1, 2: 1, 1: 2}, {24: 2, 23: 2}, (2, 1)),
            paragraphs=(
                Message(
                    "In a [race]{race} the rule is simple. If a die can [bear a checker off]{bear_off}, let "
                    "it."
                ),
            ),
            task=Message("Finish as fast as you can."),
            answer="2/off 1/off",
            hint=Message("Leave the checker on 4 alone. Each die can take one off."),
            why=Message("Two are off, and most throws will take the last two."),
        ),
        Exercise(
            title=Message("Mind the enemy"),
            position=classic(
                {6: 2, 5: 3, 4: 3, 3: 3, 2: 2}, {1: 2, 19: 3, 20: 2, 21: 2, 22: 2, 23: 2, 18: 2}, (6, 1)
            ),
            paragraphs=(
                Message(
                    "Two dark checkers are waiting in your home. One [hit]{hit} could lose you the game, so "
                    "safety comes before speed."
                ),
            ),
            task=Message("Leave no blot."),
            answer="6/5 6/off",
            hint=Message("The 6 takes one checker off the 6 point. Do not leave its partner alone."),
            why=Message("Clear your points from the back, and leave nothing to hit."),
        ),
        Exercise(
            title=Message("Look before you leap"),
            position=classic(
                {6: 3, 5: 2, 4: 2, 3: 2, 2: 2}, {1: 2, 19: 3, 20: 2, 21: 2, 22: 2, 23: 2, 18: 2}, (4, 2)
            ),
            paragraphs=(
                Message(
                    "Taking a checker from the 4 point would leave a [blot]{blot}. You may play the dice in "
                    "either order."
                ),
            ),
            task=Message("Take one off, and leave no blot and no gap."),
            answer="6/off",
            hint=Message("Move the spare checker from 6 to 4 with the 2. Then bear it off with the 4."),
            why=Message("Every point still has two checkers, and one more is off."),
        ),
    ),
)

SAVING_THE_GAMMON = Lesson(
    "gammon",
    Message("Saving the gammon"),
    Message("When you must lose, lose less"),
    (
        Exercise(
            title=Message("Just one off"),
            position=classic({8: 1, 6: 4, 5: 4, 4: 3, 3: 3}, {24: 2}, (3, 2)),
            paragraphs=(
                Message(
                    "You will lose next turn. With no checker off it is a [gammon]{gammon}, and costs twice "
                    "as much."
                ),
            ),
            task=Message("Save the gammon."),
            answer="8/6 3/off",
            hint=Message("The 2 is enough to bring your last checker home. That leaves the 3."),
            why=Message("One checker off is all it takes. You have halved your loss."),
        ),
        Exercise(
            title=Message("Waste nothing"),
            position=classic({10: 2, 8: 1, 6: 3, 5: 3, 4: 2, 3: 2, 2: 2}, {24: 3, 23: 2}, (4, 2)),
            paragraphs=(
                Message(
                    "You have a little time. Every step deeper than the 6 point is wasted, so bring "
                    "checkers only just [home]{home}."
                ),
            ),
            task=Message("Bring two checkers home."),
            answer="10/6 8/6",
            hint=Message("Land both exactly on the 6 point."),
            why=Message("Not a [pip]{pips} wasted, and only one is left to come home."),
        ),
        Exercise(
            title=Message("Make doubles count"),
            position=classic({7: 3, 6: 3, 5: 3, 4: 3, 1: 3}, {24: 2}, (1, 1)),
            paragraphs=(
                Message(
                    "This is your last turn, and three checkers are still outside. Even the smallest "
                    "[doubles]{doubles} give four moves."
                ),
            ),
            task=Message("Save the gammon."),
            answer="7/6(3) 1/off",
            hint=Message("Three moves bring them home. The fourth must take one off."),
            why=Message(
                "Saved! Count the moves that you need: one for each checker to come home, and one to "
                "take off."
            ),
        ),
    ),
)
