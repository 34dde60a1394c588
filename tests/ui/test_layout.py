from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from game.ui.layout import Box, table_layout, zoom_for
from game.ui.theme import TOUCH

sizes = st.tuples(st.integers(360, 1600), st.integers(640, 2560)).flatmap(st.permutations)


@given(sizes, st.sampled_from([(1, 1), (0.9, 1.6)]))
def test_the_parts_of_the_table_fit_the_window_and_never_overlap(size, shape):
    zoom = zoom_for(*size)
    window = Box(0, 0, size[0] / zoom, size[1] / zoom)
    layout = table_layout(window, shape, 96)
    parts = [layout.board, layout.status, layout.prompt, layout.actions, layout.toolbar]
    for part in parts:
        assert 0 <= part.x <= part.right <= window.w and 0 <= part.y <= part.bottom <= window.h
    for first, second in combinations(parts, 2):
        shared = first.overlap(second)
        assert shared.w * shared.h < 1e-6
    assert zoom >= 1 and min(layout.actions.h, layout.toolbar.h) >= TOUCH
