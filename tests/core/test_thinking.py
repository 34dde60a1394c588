from itertools import count

from game.core.thinking import Thought, drain


def batches(done):
    for batch in range(10):
        done.append(batch)
        yield
    return "answer"


def test_a_slice_stops_when_its_time_is_up_and_the_next_goes_on():
    done, clock = [], count().__next__
    thought = Thought(batches(done))
    assert not thought.advance(clock, 3) and done == [0, 1, 2]
    assert thought.advance(clock, 100) and thought.answer == drain(batches([]))
