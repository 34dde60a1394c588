"""Players, options and results in words."""

from collections.abc import Iterable, Sequence

from game.core.message import listed, say, say_as, say_count
from game.core.names import shown_name
from game.core.state import Phase, Setup
from game.cricket.rules import family, series
from game.cricket.rules.options import CricketOptions, Format
from game.cricket.rules.series import MatchSoFar


def names(setup: Setup, seats: Iterable[int]) -> str:
    """ "Ann", "Ann and Bob", "Ann, Bob and Cy"."""
    return listed([shown_name(setup.seats[seat]) for seat in seats])


def runs_in_words(runs: int) -> str:
    return say_count("{count} run", "{count} runs", runs)


def plays_in_words(plays: int) -> str:
    # Translators: a play is one throw that moves a coin and fills a box of the scorecard: cricket's "ball".
    return say_count("{count} play", "{count} plays", plays)


def format_name(chosen: Format) -> str:
    if chosen is Format.OWN:
        return say("Your own rules")
    return (
        say_as("cricket format", "Family") if chosen is Format.FAMILY else say_as("cricket format", "Classic")
    )


def describe(setup: Setup, *, whole_series: bool = False) -> str:
    """ "20 plays · Captain’s choice · Match 2 of 3"."""
    options = CricketOptions.of(setup).in_force()
    if options.day:
        parts = [say("Match of the day"), say("Known dice")]
    elif options.is_family:
        parts = [format_name(Format.FAMILY), say_count("{count} over", "{count} overs", family.OVERS)]
    elif options.chosen_format is Format.CLASSIC:
        parts = [format_name(Format.CLASSIC), plays_in_words(int(options.plays))]
    elif options.tied:
        parts = [say("Super over")]
    elif isinstance(options.plays, int):
        parts = [plays_in_words(options.plays)]
    else:
        parts = [say("Whole board")]
    if options.captains_choice:
        parts.append(say("Captain’s choice"))
    if options.fresh_pitch:
        parts.append(say("Fresh pitch"))
    if options.has_house_rules:
        parts.append(say("House rules"))
    if options.series > 1 and whole_series:
        parts.append(say("Series of {matches}", matches=options.series))
    elif options.series > 1:
        parts.append(say("Match {number} of {matches}", number=options.match, matches=options.series))
    return " · ".join(parts)


def result_line(state: MatchSoFar) -> str:
    """Of the series if there is one, unless its first result is still to come."""
    if state.options.series == 1:
        return match_line(state)
    if any(series.wins(state)) or state.phase is Phase.OVER:
        return series_line(state)
    return say("Match {number}: {standing}", number=state.options.match, standing=match_line(state))


def match_line(state: MatchSoFar) -> str:
    """ "Ann won by 12 runs", "Match tied", "Bob leads by 3 runs"."""
    if len(state.order) == 1:
        return _practice_line(state)
    return _level_line(state) if len(state.leaders) > 1 else _lead_line(state)


def margin(state: MatchSoFar) -> int:
    """The runs between the best score and the next."""
    *_, second, top = sorted(state.runs[seat] for seat in state.order)
    return top - second


def series_line(state: MatchSoFar) -> str:
    """ "Ann leads the series 2–1", "Series drawn 1–1"."""
    return series_score(state.setup, series.wins(state), finished=series.is_finished(state))


def series_score(setup: Setup, wins: Sequence[int], *, finished: bool) -> str:
    leaders = [seat for seat, won in enumerate(wins) if won == max(wins)]
    score = "–".join(map(str, sorted(wins, reverse=True)))
    if len(leaders) > 1:
        return (
            say("Series drawn {score}", score=score)
            if finished
            else say("Series level at {score}", score=score)
        )
    name = names(setup, leaders)
    if finished:
        return say("{name} won the series {score}", name=name, score=score)
    return say("{name} leads the series {score}", name=name, score=score)


def won_by(name: str, runs: int) -> str:
    return say_count("{name} won by {count} run", "{name} won by {count} runs", runs, name=name)


def _practice_line(state: MatchSoFar) -> str:
    name, runs, plays = shown_name(state.setup.seats[0]), runs_in_words(state.runs[0]), len(state.cards[0])
    if state.phase is Phase.OVER:
        return say_count(
            "{name} made {runs} from {count} play",
            "{name} made {runs} from {count} plays",
            plays,
            name=name,
            runs=runs,
        )
    return say_count(
        "{name} has {runs} from {count} play",
        "{name} has {runs} from {count} plays",
        plays,
        name=name,
        runs=runs,
    )


def _level_line(state: MatchSoFar) -> str:
    everyone, who = len(state.leaders) == len(state.order), names(state.setup, state.leaders)
    if state.phase is not Phase.OVER:
        return say("Scores level") if everyone else say("{names} share the lead", names=who)
    if state.options.tied:
        return say("Super over tied") if everyone else say("Super over tied between {names}", names=who)
    return say("Match tied") if everyone else say("Match tied between {names}", names=who)


def _lead_line(state: MatchSoFar) -> str:
    name, runs, over = names(state.setup, state.leaders), margin(state), state.phase is Phase.OVER
    if state.options.tied and over:
        return say_count(
            "{name} won the super over by {count} run",
            "{name} won the super over by {count} runs",
            runs,
            name=name,
        )
    if state.options.tied:
        return say_count(
            "{name} leads the super over by {count} run",
            "{name} leads the super over by {count} runs",
            runs,
            name=name,
        )
    if over:
        return won_by(name, runs)
    return say_count("{name} leads by {count} run", "{name} leads by {count} runs", runs, name=name)
