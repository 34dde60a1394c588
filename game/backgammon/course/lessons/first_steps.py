"""What a first game needs: safety, points, the openings and hitting."""

from game.backgammon.course.lesson import DARK, LIGHT, Exercise, Lesson, classic
from game.core.message import Message

SAFETY = Lesson(
    "safety",
    Message("Safety and shots"),
    Message("Keep your checkers out of harm’s way"),
    (
        Exercise(
            title=Message("Run for cover"),
            position=classic(
                {12: 1, 8: 4, 6: 4, 5: 3, 4: 3}, {7: 2, 18: 2, 19: 3, 20: 2, 21: 2, 22: 2, 23: 2}, (5, 1)
            ),
            paragraphs=(
                Message(
                    "Your checker on 12 is a [blot]{blot}. The dark checkers on 7 are coming its way, and "
                    "could [hit]{hit} it."
                ),
            ),
            task=Message("Play the 5 and the 1 so that nothing can be hit."),
            answer="12/6",
            hint=Message("One checker may use both dice. Where is 5 and 1 from 12?"),
            why=Message("It has joined its friends on 6. With no blot, there is nothing to hit."),
        ),
        Exercise(
            title=Message("Count the danger"),
            position=classic({11: 1, 4: 4, 3: 4, 2: 3, 1: 3}, {5: 1, 19: 4, 20: 4, 21: 3, 22: 3}),
            paragraphs=(
                Message(
                    "Two dice fall in 36 ways. Each way that hits is a [shot]{shot}. Eleven ways have a 6 "
                    "in them, and a few more add up to 6."
                ),
            ),
            task=Message("Your blot is 6 away from the dark checker. How many shots?"),
            answer="17",
            hint=Message("Start with the eleven. Then add throws such as 5-1 and 4-2."),
            why=Message(
                "Seventeen: nearly half of all throws. A blot 7 or more away needs both dice, and is "
                "far safer."
            ),
            numbers=("6", "11", "17"),
        ),
        Exercise(
            title=Message("Two to tidy"),
            position=classic(
                {11: 1, 9: 1, 8: 2, 6: 4, 4: 3, 3: 2, 2: 2},
                {5: 2, 18: 2, 19: 3, 20: 2, 21: 2, 22: 2, 23: 2},
                (5, 1),
            ),
            paragraphs=(
                Message(
                    "This time you have two blots, on 11 and on 9. Before you move, look for a safe landing "
                    "for each."
                ),
            ),
            task=Message("Leave no shots."),
            answer="11/6 9/8",
            hint=Message("Give each blot one die, and land both where you already have checkers."),
            why=Message("Both are safe, and your opponent has no [shots]{shot} at all."),
        ),
    ),
)

MAKING_POINTS = Lesson(
    "points",
    Message("Making points"),
    Message("Two checkers together block the way"),
    (
        Exercise(
            title=Message("Two make a point"),
            position=classic({24: 2, 13: 4, 8: 3, 6: 5, 5: 1}, {1: 2, 12: 4, 17: 2, 19: 5, 18: 2}, (6, 2)),
            paragraphs=(
                Message(
                    "Put two checkers together and you [make a point]{made}. They are safe, and they block "
                    "your opponent. Your checker on 5 needs a partner."
                ),
            ),
            task=Message("Make the 5 point."),
            answer="13/5",
            hint=Message("6 and 2 make 8. Which of your checkers is 8 away from the 5 point?"),
            why=Message(
                "The 5 point is the best on the board. It blocks, and it gives your other checkers a "
                "place to land."
            ),
        ),
        Exercise(
            title=Message("Two at once"),
            position=classic({24: 2, 13: 3, 10: 1, 8: 3, 7: 1, 6: 5}, DARK, (5, 2)),
            paragraphs=(
                Message(
                    "Spare checkers near [home]{home} are there to build with. Look for two that can land "
                    "on one point, with a die each."
                ),
            ),
            task=Message("Make a point in your home."),
            answer="10/5 7/5",
            hint=Message("Look at your two blots, on 10 and on 7. Where can they meet?"),
            why=Message("Two [blots]{blot} have turned into a strong point, in one throw."),
        ),
        Exercise(
            title=Message("Side by side"),
            position=classic({24: 2, 13: 4, 8: 3, 6: 4, 5: 2}, {1: 2, 12: 5, 17: 2, 19: 4, 21: 2}, (6, 1)),
            paragraphs=(
                Message(
                    "Points are strongest next to each other, where they are hardest to jump. You have 8, 6 "
                    "and 5."
                ),
            ),
            task=Message("Fill the gap."),
            answer="13/7 8/7",
            hint=Message("The gap is the 7 point. Bring one checker there with the 6, and one with the 1."),
            why=Message("Four in a row! The two dark checkers on 1 will struggle to get out."),
        ),
    ),
)

OPENINGS = Lesson(
    "openings",
    Message("The openings"),
    Message("Three first moves that everyone knows"),
    (
        Exercise(
            title=Message("The best start"),
            position=classic(LIGHT, DARK, (3, 1)),
            paragraphs=(
                Message(
                    "Every game starts like this, so the best first moves are well known. If the dice can "
                    "[make a good point]{made}, make it."
                ),
            ),
            task=Message("Open with 3-1."),
            answer="8/5 6/5",
            hint=Message("Take one checker from 8, and one from 6."),
            why=Message("It makes your 5 point. No first throw is better."),
        ),
        Exercise(
            title=Message("Two apart"),
            position=classic(LIGHT, DARK, (4, 2)),
            paragraphs=(
                Message(
                    "Your checkers on 8 and 6 are two apart. So dice that are two apart can bring them "
                    "together."
                ),
            ),
            task=Message("Open with 4-2."),
            answer="8/4 6/4",
            hint=Message("Play the 4 from 8, and the 2 from 6."),
            why=Message("It makes your 4 point. The same idea plays 5-3, which makes the 3 point."),
        ),
        Exercise(
            title=Message("The third"),
            position=classic(LIGHT, DARK, (6, 1)),
            paragraphs=(
                Message(
                    "One more throw makes a fine point at once. This time, look just outside your "
                    "[home]{home}."
                ),
            ),
            task=Message("Open with 6-1."),
            answer="13/7 8/7",
            hint=Message("The 6 comes from 13. Which checker can join it with the 1?"),
            why=Message(
                "Three points in a row. With most other throws, bring a checker down from 13 and move "
                "one from 24."
            ),
        ),
    ),
)

HITTING = Lesson(
    "hitting",
    Message("Hitting"),
    Message("Send your opponent back to the start"),
    (
        Exercise(
            title=Message("Hit from afar"),
            position=classic(LIGHT, {1: 2, 12: 4, 15: 1, 17: 3, 19: 5}, (6, 3)),
            paragraphs=(
                Message(
                    "A [hit]{hit} wipes out all the way that a checker has come. When in doubt, hit! "
                    "Remember that the two dice add up."
                ),
            ),
            task=Message("Find the hit."),
            answer="24/15*",
            hint=Message("The dark blot is on 15. Which of your checkers is 9 away?"),
            why=Message("It loses 15 steps, and one of your last two checkers is on its way."),
        ),
        Exercise(
            title=Message("Hit and cover"),
            position=classic(LIGHT, {1: 1, 5: 1, 12: 5, 17: 3, 19: 5}, (3, 1)),
            paragraphs=(
                Message(
                    "A checker on the [bar]{bar} comes back in through your home, and may hit you there. So "
                    "hit with two checkers if you can."
                ),
            ),
            task=Message("Hit, and leave no blot."),
            answer="8/5* 6/5",
            hint=Message("Land on the 5 point with both dice, from 8 and from 6."),
            why=Message(
                "You have hit and [made a point]{made} at once. Your opponent has one place fewer to come in."
            ),
        ),
        Exercise(
            title=Message("Two on the bar"),
            position=classic(LIGHT, {1: 1, 9: 1, 12: 4, 18: 1, 17: 3, 19: 5}, (6, 4)),
            paragraphs=(
                Message("With two checkers on the bar, your opponent spends a whole turn just coming in."),
            ),
            task=Message("Hit two blots."),
            answer="24/18* 13/9*",
            hint=Message("The blots are on 18 and on 9. One is 6 away, and the other is 4 away."),
            why=Message("Two on the bar! That is well worth a few [blots]{blot} of your own."),
        ),
    ),
)
