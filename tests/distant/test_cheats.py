"""A changed copy of the game, or a stranger with the code, on a relay in memory."""

import random

import pytest

from game.core.link import PACKETS_A_FRAME
from game.core.state import THROW
from game.distant.minutes import Foul, MinuteEntry, Minutes, Topic
from game.distant.packets import PacketKind, pack, unpack
from game.distant.updates import Heard, Run, Update, write_update
from tests.distant.support import CRICKET, MONEY, THREE, actions, alike, choose, party_of, people_at, records

SEEDS = range(3)


def lie(party, cheat, *entries):
    """The cheat says these, and from then on only passes messages."""
    cheat.frame = cheat.table.post.receive
    for entry in entries:
        cheat.table.post.minutes[cheat.table.post.me].add(entry)
    for _ in range(3):
        party.wait(1)
        cheat.table.post.send()
    party.wait(1)


def at_a_cube_decision(seed):
    """The party, the device in turn, and the other."""
    party = people_at(MONEY, seed)
    referee = party.members[0].table.referee
    while referee.state.actions() != ["double"]:
        choose(party, next(iter(referee.state.actions()), THROW))
    return party, party.members[referee.state.turn], party.members[1 - referee.state.turn]


def choice(member, action):
    return MinuteEntry(Topic.CHOOSE, (0, 0, member.table.referee.turn.number), action)


def reveal(member, secret=None):
    draw = member.table.referee.turn.throws + 1
    return MinuteEntry(Topic.REVEAL, (0, 0, draw), secret or member.table.referee.dice._mine[draw])


def fouls(member):
    return list(member.table.post.fouls.values())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_bent_secret_is_caught(seed):
    party, honest, cheat = at_a_cube_decision(seed)
    before = actions(honest)
    lie(party, cheat, reveal(cheat, "ab" * 32))
    honest.table.referee.player.choose(honest.table.referee.turn, THROW)
    party.wait(2)
    assert fouls(honest) == [Foul.BENT_SECRET] and actions(honest) == before


@pytest.mark.parametrize("seed", SEEDS)
def test_a_peek_before_a_cube_decision_gets_no_secret(seed):
    party, cheat, honest = at_a_cube_decision(seed)
    secret = reveal(honest).text.encode()
    lie(party, cheat, reveal(cheat))
    assert fouls(honest) == [Foul.EARLY_PEEK]
    assert not any(secret in packet for packet in party.network.sent)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_double_after_seeing_the_throw_is_caught(seed):
    party, cheat, honest = at_a_cube_decision(seed)
    double = choice(cheat, "double")
    lie(party, cheat, choice(cheat, THROW))
    minutes = cheat.table.post.minutes[cheat.table.post.me]
    del minutes._texts[double.topic, double.place]
    lie(party, cheat, double)
    assert fouls(honest) == [Foul.EARLY_PEEK] and "double" not in actions(honest)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("action", ["double", THROW])
def test_a_move_out_of_turn_is_caught(seed, action):
    party, honest, cheat = at_a_cube_decision(seed)
    before, said = actions(honest), honest.saved.entries[honest.table.post.me]
    lie(party, cheat, choice(cheat, action))
    assert fouls(honest) == [Foul.OUT_OF_TURN]
    assert (actions(honest), honest.saved.entries[honest.table.post.me]) == (before, said)


@pytest.mark.parametrize("action", ["66", "#1", "take", "", "declare:0,64"])
def test_an_illegal_move_or_a_chosen_throw_is_caught(action):
    party, cheat, honest = at_a_cube_decision(1)
    before = actions(honest)
    lie(party, cheat, choice(cheat, action))
    assert fouls(honest) == [Foul.ILLEGAL] and actions(honest) == before


def rewritten(member, change):
    post = member.table.post
    minutes = Minutes(post.plan.digest)
    for entry in change(post.minutes[post.me].entries):
        minutes.add(entry)
    post.minutes[post.me] = minutes


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "change",
    [
        lambda said: said[:-1],
        lambda said: [*said[:-1], MinuteEntry(said[-1].topic, said[-1].place, "resign:1")],
    ],
)
def test_a_rewritten_past_is_caught(seed, change):
    party, honest, cheat = at_a_cube_decision(seed)
    before = actions(honest)
    rewritten(cheat, change)
    lie(party, cheat)
    assert fouls(honest) == [Foul.REWRITTEN_PAST] and actions(honest) == before


def update_from(member, entry):
    """One that adds the entry to the first device's minutes."""
    minutes = member.table.post.minutes
    heard = tuple(Heard(0, each.digest(0)) for each in minutes[1:])
    mine = Heard(len(minutes[0]) + 1, "")
    return write_update(Update((99, 1), (mine, *heard), (Run(0, len(minutes[0]), (entry,)),)))


def test_telling_two_friends_different_things_is_found_out():
    party = people_at(THREE)
    cheat, one, other = party.members
    cheat.seated = False
    for reader, text in ((one, "a"), (other, "b")):
        update = update_from(cheat, MinuteEntry(Topic.COMMIT, (5, 0), text))
        party.network.broadcast(pack(PacketKind.UPDATE, update, cheat.identity, [reader.identity.key]))
    party.wait(5)
    assert fouls(one) == fouls(other) == [Foul.DISPUTED_PAST]


@pytest.mark.parametrize("posing", [False, True])
def test_one_guest_cannot_speak_for_another(posing):
    party = people_at(THREE)
    victim, cheat, honest = party.members
    said = honest.saved.entries[0]
    packet = pack(
        PacketKind.UPDATE, update_from(victim, choice(victim, THROW)), cheat.identity, [honest.identity.key]
    )
    if posing:
        packet = packet.replace(cheat.identity.key.encode(), victim.identity.key.encode())
    party.network.broadcast(packet)
    party.wait(2)
    assert honest.saved.entries[0] == said


def test_junk_and_replays_change_nothing():
    quiet, noisy, chance = party_of(CRICKET), party_of(CRICKET), random.Random(1)
    quiet.until(lambda: quiet.finished)

    def noise():
        real = chance.choice(noisy.network.sent[-40:]) if noisy.network.sent else b""
        at = chance.randrange(len(real))
        for packet in (real, real[:at], real[:at] + b"\xff" + real[at + 1 :], real + b" " * 20_000, b""):
            noisy.network.broadcast(packet)
        del noisy.network.sent[-5:]
        return noisy.finished

    noisy.until(noise)
    assert records(noisy) == records(quiet) and alike(records(noisy))
    assert not any(map(fouls, noisy.members))


def test_a_replay_after_a_reload_accuses_nobody():
    party = party_of(CRICKET)
    party.until(lambda: len(actions(party.members[0])) > 4)
    member = party.members[0]
    member.reload()
    for packet in party.network.sent[:]:
        party.network.broadcast(packet)
    party.until(lambda: party.finished)
    assert not fouls(member) and alike(records(party))


def test_a_replay_does_not_make_somebody_seem_to_be_there():
    party = people_at(CRICKET)
    gone = party.members.pop()
    party.wait(12)
    party.network.broadcast([p for p in party.network.sent if unpack(p).sender == gone.identity.key][-1])
    party.wait(1)
    assert not party.members[0].table.post.is_there(1)


@pytest.mark.parametrize("odd", [None, True, -1, 2**70, 1.5, "x", [], [[]], [[0, -1, []]], [[9, 0, []]], {}])
def test_a_genuine_but_malformed_update_changes_nothing(odd):
    party = people_at(CRICKET)
    cheat, honest = party.members
    said, good = honest.saved.entries, update_from(cheat, choice(cheat, THROW))
    for bad in ({"heard": odd}, {"runs": odd}, {"runs": [[0, len(said[0]), [["choose", odd, odd]]]]}):
        party.network.broadcast(pack(PacketKind.UPDATE, good | bad, cheat.identity, [honest.identity.key]))
    party.wait(1)
    assert honest.saved.entries == said


def test_a_flood_is_read_a_little_at_a_time():
    party = people_at(CRICKET)
    member = party.members[0]
    member.link.coming.clear()
    for _ in range(1000):
        party.network.broadcast(b"junk")
    party.network.time += 0.1
    member.table.poll()
    assert len(member.link.coming) >= 1000 - PACKETS_A_FRAME
