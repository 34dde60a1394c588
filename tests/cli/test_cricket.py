import json
from pathlib import Path

import pytest

from game.cli import main

CLASSIC_CARDS = (Path(__file__).parents[1] / "cricket" / "classic_cards.jsonl").read_text().splitlines()


def cricket(capsys, flags):
    assert main(["cricket", "--json", *flags.split()]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_example_in_the_rules(capsys):
    assert cricket(capsys, "--players 2 --plays 3 --dice 3,6,1,6,6,2,1,6,6,4") == {
        "finished": True,
        "winners": [0],
        "players": [
            {"card": [1, 4, 1], "runs": 6, "wickets": 0},
            {"card": [4, "W", 0], "runs": 4, "wickets": 1},
        ],
    }


@pytest.mark.parametrize("match", [json.loads(line) for line in CLASSIC_CARDS])
def test_classic_matches_give_the_same_cards_for_the_same_dice(capsys, match):
    dice = ",".join(match["dice"])
    answer = cricket(capsys, f"--players {match['players']} --plays {match['plays']} --dice {dice}")
    assert ["".join(map(str, player["card"])) for player in answer["players"]] == match["cards"]
    assert (answer["finished"], answer["winners"]) == (match["finished"], match["winners"])


def test_dice_that_run_out_early_give_the_cards_so_far_and_no_winners(capsys):
    answer = cricket(capsys, "--dice 6,1")
    assert (answer["finished"], answer["winners"]) == (False, [])
    assert [player["card"] for player in answer["players"]] == [[4], []]


def test_a_seed_fixes_the_match(capsys):
    assert cricket(capsys, "--seed a") == cricket(capsys, "--seed a") != cricket(capsys, "--seed b")


def test_people_get_a_card_and_the_result(capsys):
    main(["cricket", "--plays", "3", "--dice", "3,6,1,6,6,2,1,6,6"])
    assert capsys.readouterr().out.splitlines()[-3:] == [
        "B  4/1 from 0.3 overs",
        "   4 W 0",
        "A won by 2 runs.",
    ]


@pytest.mark.parametrize(
    "flags",
    [
        "--players 0",
        "--players 7",
        "--plays 501",
        "--plays x",
        "--dice 1,7",
        "--matches 0",
        "--plays 5 --format family",
        "--dice 1 --matches 2",
    ],
)
def test_bad_input_is_one_line_that_names_the_flag(capsys, flags):
    assert main(["cricket", *flags.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert flags.split()[0] in line


def test_family_takes_its_dice_in_pairs_and_picks_the_most_runs(capsys):
    answer = cricket(capsys, "--format family --dice 1,4,3,3,5")
    assert [player["card"] for player in answer["players"]] == [[6], [4]] and not answer["finished"]


@pytest.mark.parametrize("chosen", ["classic", "family"])
def test_many_matches_are_a_line_of_json_each_and_follow_from_the_seed(capsys, chosen):
    flags = f"--format {chosen} --players 3"
    assert main(["cricket", *flags.split(), "--matches", "3", "--seed", "a"]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert answers == [cricket(capsys, f"{flags} --seed a:{number}") for number in range(3)]
    assert all(answer["finished"] for answer in answers) and answers[0] != answers[1]
