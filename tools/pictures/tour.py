"""A walk through every screen. It stops at each, and names it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from unittest.mock import patch

import pygame

from game.backgammon import routes as backgammon_routes
from game.backgammon.board.places import Place
from game.backgammon.formats.mat import write_mat
from game.backgammon.quiz.page import QuizPage
from game.backgammon.rules.options import setup_from
from game.backgammon.rules.state import GameState
from game.backgammon.table.view import BackgammonTable
from game.backgammon.tutor.advice import Kind
from game.backgammon.tutor.leaks import GamePlan, LeakTopic, write_digest
from game.backgammon.tutor.rating import Tally
from game.backgammon.tutor.settings import NUMBERS, TUTOR
from game.core.aids import Aid, AidKind
from game.core.dice import Seal
from game.core.message import say
from game.core.record import Match, Record
from game.core.referee import new_match
from game.core.state import Phase
from game.core.storage import StorageError
from game.core.thinking import drain
from game.host.base import FileOpened, Pasted, Surroundings
from game.pages.backup import forgetful_browser
from game.store.backup import export_matches
from game.store.careers import careers
from tools.driver import SIZES, Driver
from tools.pictures.distant_tour import distant
from tools.pictures.matches import SETUPS, finished, part_way, renamed, resigned_early, seated, worst_play

Stops = Iterator[str]
_LAST_THROWS = "XGID=-A-A-A-------------a----a-:0:0:1:00:3:0:0:5:10"
"""So near the end that its rollouts take no time."""


def tour(d: Driver, names: Sequence[str] = (), *, brief: bool = False) -> Stops:
    """`names` take the place of the usual players'. A `brief` tour reviews a few turns, not a match."""
    study = partial(_study, brief=brief)
    for part in (
        _first_visit,
        _cricket,
        _backgammon,
        study,
        _editor,
        _forgetful_browser,
        _records,
        distant,
        _course,
    ):
        d.app.leave_table()
        d.settle()
        for name in part(d, names):
            d.settle()
            yield name


def _visit(d: Driver, name: str, *taps: str) -> Stops:
    """Follow the taps, stop there, and come back."""
    stack = d.app.window.stack
    depth = len(stack)
    for control in taps:
        d.tap(control)
    yield name
    while len(stack) > depth:
        stack[-1].close()
    d.settle()


def _first_visit(d: Driver, names: Sequence[str]) -> Stops:
    yield "menu"
    yield from _visit(d, "cricket-setup", "change:cricket")
    yield from _visit(d, "cricket-own-rules", "change:cricket", "format:own")
    yield from _visit(d, "cricket-family-setup", "change:cricket", "format:family")
    yield from _visit(d, "name", "change:cricket", "format:classic", "name:1")
    yield from _visit(d, "backgammon-setup", "change:backgammon")
    yield from _visit(d, "cricket-help", "change:cricket", "how-to-play")
    yield from _visit(d, "analyse", "analyse")
    yield from _visit(d, "menu-more", "more")
    yield from _visit(d, "today", "today")
    yield from _visit(d, "a-code", "today", "enter-a-code")
    yield from _visit(d, "honours-empty", "honours")
    yield from _visit(d, "backgammon-help", "change:backgammon", "how-to-play", "next")
    yield from _visit(d, "practice-graded", "practice", "practice")
    yield from _visit(d, "practice-empty", "practice", "practice", "tab:yours")
    yield from _visit(d, "history-empty", "history")
    yield from _visit(d, "fair-dice-empty", "more", "fair-dice")
    yield from _visit(d, "language", "language")
    yield from _visit(d, "settings", "settings")
    yield from _visit(d, "keys", "settings", "keys")
    yield from _visit(d, "about", "more", "about")


def _course(d: Driver, names: Sequence[str]) -> Stops:
    learn = "learn:backgammon"
    yield from _visit(d, "course", learn)
    yield from _visit(d, "glossary", learn, "glossary")
    yield from _visit(d, "lesson-rules", learn, "lesson:rules", "next")
    yield from _visit(d, "lesson", learn, "lesson:safety")
    yield from _visit(d, "lesson-missed", learn, "lesson:taking", "answer:drop")
    answers = ("answer:take", "next", "answer:drop", "next")
    yield from _visit(d, "lesson-stars", learn, "lesson:taking", *answers, *answers)
    d.app.play(
        Match(
            (
                Record(
                    d.app.board_games["backgammon"].default_setup(),
                    ("31",),
                    Seal("0" * 64),
                    (Aid(0, AidKind.COACH),),
                ),
            )
        )
    )
    yield "first-game"
    d.view.choose("f3f1")
    yield "first-game-stopped"


def _cricket(d: Driver, names: Sequence[str]) -> Stops:
    d.app.play(renamed(part_way("cricket", 0), names))
    yield "cricket-start"
    yield from _visit(d, "seal", "seal")
    d.app.play(renamed(part_way("cricket", 70), names))
    yield "cricket"
    yield from _visit(d, "pace", "pace")
    yield from _visit(d, "leave", "leave")
    d.app.play(renamed(part_way("captains", 8, Phase.MOVE), names))
    yield "captains-choice"
    family = replace(SETUPS["cricket"], options={"format": "family"})
    d.play(seated(family, names), actions=("41", "p4", "25", "p5", "13", "p3", "44"))
    yield "free-hit"
    yield from _visit(d, "family-help", "how-to-play")
    d.app.play(renamed(part_way("crowd", 700), names))
    yield "cricket-six-players"
    d.app.play(renamed(finished("crowd"), names))
    yield "win-six-players"
    d.tap("scorecard")
    yield "scorebook-six-players"
    d.app.play(renamed(finished("captains"), names))
    d.settle()
    d.tap("scorecard")
    yield "series"
    d.app.play(renamed(finished("cricket"), names))
    yield "win"
    d.tap("scorecard")
    yield "scorebook"
    yield from _visit(d, "batting-figures", "tab:figures")
    yield from _visit(d, "cricket-graphs", "tab:graphs")
    yield from _visit(d, "replay", "replay", "previous-throw")
    yield from _visit(d, "dice-checked", "check-the-dice", "check")
    yield from _visit(d, "formula", "check-the-dice", "how-a-throw-is-made")
    yield from _visit(d, "each-throw", "check-the-dice", "check", "see-each-throw")
    d.app.play(new_match(seated(SETUPS["captains"], names), real_dice=True))
    d.settle()
    yield from _visit(d, "real-dice", "throw")


def _backgammon(d: Driver, names: Sequence[str]) -> Stops:
    d.app.settings[TUTOR] = "errors"
    d.app.play(renamed(part_way("backgammon", 8), names))
    yield "backgammon-throw"
    yield from _visit(d, "cube-hint", "hint")
    d.app.play(renamed(part_way("backgammon", 12, Phase.MOVE), names))
    yield "backgammon"
    yield from _visit(d, "hint", "hint")
    yield from _visit(d, "hint-numbers", "hint", "numbers")
    d.app.settings[NUMBERS] = False
    yield from _visit(d, "table-menu", "more")
    yield from _visit(d, "play-list", "more", "choose-a-play")
    yield from _visit(d, "type-a-play", "more", "choose-a-play", "type-a-play")
    yield from _visit(d, "tutor-settings", "more", "tutor")
    state = d.referee.state
    assert isinstance(state, GameState)
    d.view.choose(worst_play(state))
    yield "tutor"
    d.app.settings[TUTOR] = "off"
    doubled = replace(state.position, dice=None, doubled=True, mover=1)
    d.play(setup_from(doubled, state.setup.seats))
    yield "doubled"
    d.play(state.setup, actions=("42",))
    assert isinstance(d.view, BackgammonTable)
    board = d.view.board
    for point in (8, 6):
        d.tap(board.geometry.slot(Place(board.side, point), 0))
    yield "which-tap"
    d.app.play(new_match(state.setup, real_dice=True))
    d.settle()
    yield from _visit(d, "real-opening", "throw")
    d.play(replace(state.setup, options={"mode": "money"}), actions=("31", "resign:2", "accept"))
    d.tap("next-game")
    yield from _visit(d, "end-session", "end-session")
    d.play(replace(state.setup, options={"mode": "tavla", "no_hit_and_run": True}), actions=("31", "54"))
    yield "tavla"
    yield from _visit(d, "tavla-help", "more", "tavla")


def _study(d: Driver, names: Sequence[str], *, brief: bool) -> Stops:
    d.app.play(renamed(resigned_early() if brief else finished("backgammon"), names))
    yield "backgammon-win"
    if d.can("scorecard"):
        d.tap("scorecard")
    yield "backgammon-scorecard"
    yield from _visit(d, "export", "export-match")
    d.tap("review")
    yield "review-summary"
    yield from _visit(d, "review-figures", "what-the-figures-mean")
    d.tap("next-mistake")
    yield "review"
    # Only a phone has that tab.
    width, height = (round(side / d.host.ratio) for side in d.host.surface.size)
    d.resize(SIZES["phone"], d.host.ratio)
    d.tap("tab:moves")
    d.resize((width, height), d.host.ratio)
    yield "review-moves"
    d.tap("tab:summary")
    d.tap("practise")
    yield "practice"
    yield from _visit(d, "puzzle", "start")
    d.app.leave_table()
    d.send(FileOpened("club night.mat", write_mat(renamed(finished("backgammon"), names)).encode()))
    yield "import"


def _editor(d: Driver, names: Sequence[str]) -> Stops:
    d.tap("analyse")
    d.tap("position-editor")
    yield "editor"
    d.send(Pasted(_LAST_THROWS))
    d.tap("hint")
    d.tap("roll-out")
    yield "cube-rollout"
    yield from _visit(d, "other-scores", "other-scores")
    yield from _visit(d, "match-equities", "other-scores", "match-equities")
    for control in ("back", "dice", "face-2", "face-1", "hint", "roll-out"):
        d.tap(control)
    yield "rollout"
    d.tap("back")
    yield from _visit(d, "recent-positions", "more", "recent")
    d.open(QuizPage(d.app, Random(1)))
    yield "cube-quiz"
    d.tap("no-double")
    yield "cube-quiz-answer"


def _forgetful_browser(d: Driver, names: Sequence[str]) -> Stops:
    usual = d.host.is_browser, d.host.surroundings
    d.host.is_browser, d.host.surroundings = True, Surroundings(True, True, "https://dice.example/")
    forgetful_browser.warn_once(d.app)
    yield "saves-will-not-last"
    yield from _visit(d, "backup-in-safari", "restore-a-backup")
    d.app.leave_table()
    d.settle()
    yield from _visit(d, "handover", "settings", "back-up-or-restore", "back-up")
    yield from _visit(d, "paste-a-backup", "settings", "back-up-or-restore", "paste-a-backup")
    d.host.is_browser, d.host.surroundings = usual


def _records(d: Driver, names: Sequence[str]) -> Stops:
    for name in SETUPS:
        d.app.library.save(renamed(finished(name), names))
    d.app.leave_table()
    yield "menu-continue"
    for name in ("crowd", "backgammon"):
        d.app.library.setups.remember(seated(SETUPS[name], names))
    d.top.resumed()
    d.app.refresh()
    yield "menu-six-players"
    yield from _visit(d, "cricket-setup-six-players", "change:cricket")
    yield from _visit(d, "who-plays", "change:cricket", "format:classic", "name:1")
    yield from _visit(d, "faces", "change:cricket", "format:classic", "name:1", "face:1")
    yield from _visit(d, "honours", "honours")
    yield from _visit(d, "history", "history")
    yield from _visit(d, "records", "history", "records")
    yield from _visit(d, "player", "history", "records", "player:1")
    yield from _visit(d, "fair-dice", "more", "fair-dice")
    yield from _visit(d, "backup", "settings", "back-up-or-restore")
    yield from _deleting(d)
    yield from _progress(d, names)
    yield from _storage_refuses(d, names)
    d.app.recover(ZeroDivisionError("division by zero"))
    yield "apology"


def _progress(d: Driver, names: Sequence[str]) -> Stops:
    """The digests are made up, since a dozen reviews would take minutes."""
    match, rng, library = renamed(finished("backgammon"), names), Random(1), d.app.library
    ids = [f"progress{number}" for number in range(12)]
    for match_id in ids:
        library.save(replace(match, id=match_id))
        losses = {
            LeakTopic(plan, kind): Tally(9, rng.random() / 3, 1, 1) for plan in GamePlan for kind in Kind
        }
        library.room.reviews.write(match_id, None, write_digest([losses, losses], ""))
    people = drain(careers(drain(library.history()), library.rules))
    backgammon_routes.progress(d.app, library, people[match.setup.seats[0].name]["backgammon"])
    yield "progress"
    d.top.close()


def _deleting(d: Driver) -> Stops:
    backup, row = ("settings", "back-up-or-restore"), f"more:{d.app.library.recent()[0].id}"
    yield from _visit(d, "delete-everything", *backup, "delete-everything")
    yield from _visit(d, "match-menu", "history", row)
    yield from _visit(d, "delete-a-match", "history", row, "delete")
    yield from _visit(d, "history-with-undo", "history", row, "delete", "confirm")
    yield from _visit(d, "backup-with-undo", *backup)


def _storage_refuses(d: Driver, names: Sequence[str]) -> Stops:
    full = StorageError(
        say("Other games on this site have filled the storage that they share with this one.")
    )
    with patch.object(d.host.storage, "write", side_effect=full):
        yield from _visit(d, "undo-not-saved", "history", "undo-delete")
        match = replace(renamed(finished("cricket"), names), id="fromabackup")
        d.send(FileOpened("backup.json", export_matches([match], d.app.library.rules)))
        yield "restore-not-saved"
        d.tap("close")
        yield "menu-not-saved"
        d.send(pygame.event.Event(pygame.QUIT))
        yield "close-without-saving"
        d.top.close()
    d.app.library.retry()
