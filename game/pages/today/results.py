"""How a day went: each person's first finished match, the puzzle, and the few lines that are shared."""

from collections.abc import Sequence

from game.core import dates
from game.core.message import figure, say
from game.core.names import shown_name
from game.core.scorer import Scorer
from game.core.today import code_of, noon_of
from game.store.notes import Notes
from game.store.summary import Summary

_NOTE = "today"
_DAYS_KEPT = 60


def first_goes(history: Sequence[Summary], scorer: Scorer, day: int) -> list[Summary]:
    """Best first. A second go is played knowing the dice, so it is not shown."""
    first: dict[str, Summary] = {}
    for match in reversed(history):
        if match.result.finished and scorer.day_of(match.setup) == day:
            first.setdefault(match.seats[0].name, match)
    return sorted(first.values(), key=lambda match: -match.result.scores[0])


def puzzle_solved(notes: Notes, day: int) -> bool | None:
    """None until it has been tried."""
    answer = _answers(notes).get(str(day))
    return answer if isinstance(answer, bool) else None


def note_puzzle(notes: Notes, day: int, right: bool) -> None:
    """Only the first answer counts."""
    if puzzle_solved(notes, day) is None:
        notes.write(_NOTE, dict(list(_answers(notes).items())[-_DAYS_KEPT:]) | {str(day): right})


def score_line(match: Summary) -> str:
    own, theirs = (figure(score) for score in match.result.scores[:2])
    batter, regular = (shown_name(seat) for seat in match.seats[:2])
    blanks = {"name": batter, "regular": regular, "own": own, "theirs": theirs}
    if match.result.winners == (0,):
        return say("{name} beat {regular}, {own}–{theirs}", **blanks)
    if match.result.winners == (1,):
        return say("{name} lost to {regular}, {own}–{theirs}", **blanks)
    return say("{name} tied with {regular}, {own}–{theirs}", **blanks)


def shared_text(day: int, matches: Sequence[tuple[Summary, str]], solved: bool | None) -> str:
    """`matches` has each one's innings, as its game writes it."""
    lines = [f"Dice Pavilion · {dates.date(noon_of(day))}"]
    for match, innings in matches:
        lines += [score_line(match), innings]
    if solved is not None:
        lines.append(say("Backgammon puzzle: solved") if solved else say("Backgammon puzzle: missed"))
    lines.append(say("Try the same dice, under Today: {code}", code=code_of(day)))
    return "\n".join(filter(None, lines))


def _answers(notes: Notes) -> dict[str, object]:
    note = notes.read(_NOTE)
    return note if isinstance(note, dict) else {}
