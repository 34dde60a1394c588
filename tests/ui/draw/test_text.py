import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.draw import text

pygame.font.init()
awkward = st.text(st.sampled_from("Wi m\n\0\t<&😀செ\ud83d"), max_size=40)


@given(awkward, st.integers(40, 300))
def test_any_text_is_fitted_and_drawn(words, width):
    fitted, size = text.fit(words, "regular", 17, 12, width)
    assert text.render(fitted, "regular", size, (0, 0, 0)).width <= width


@given(awkward, st.integers(40, 300))
def test_wrapping_loses_nothing_and_stays_inside(words, width):
    lines = text.wrap(words, "regular", 17, width)
    assert "".join("".join(lines).split()) == "".join(words.split())
    assert all(text.width_of(line, "regular", 17) <= width for line in lines)


def test_only_what_the_typeface_lacks_is_borrowed_and_it_takes_the_ink():
    asked = []

    def letters(words, size, bold):
        asked.append(words)
        block = pygame.Surface((50, 10), pygame.SRCALPHA)
        block.fill("white")
        return block, 10

    text.borrow_letters(letters)
    line = text.render("Zoë v அன்பு", "bold", 20, (200, 0, 0))
    assert asked == ["அன்பு"] and line.width == text.width_of("Zoë v ", "bold", 20) + 50
    assert line.get_at((line.width - 1, text.font("bold", 20).get_ascent() - 1)) == (200, 0, 0, 255)
    text.borrow_letters(lambda *_: None)


def test_a_cut_falls_between_letters():
    name = "மீனாட்சி" * 3
    cuts = {text.fit(name, "bold", 17, 17, width)[0][:-1] for width in range(20, 150, 3)}
    assert len(cuts) > 4 and all(name[len(cut)] in "மனடச" for cut in cuts)


def test_words_that_run_leftwards_are_borrowed_together_and_emoji_keep_their_colours():
    asked = []

    def letters(words, size, bold):
        asked.append(words)
        block = pygame.Surface((50, 10), pygame.SRCALPHA)
        block.fill((250, 200, 40) if words == "😀" else "white")
        return block, 10

    text.borrow_letters(letters)
    line = text.render("محمد علي v דוד כהן, அ😀", "bold", 20, (9, 9, 9))
    text.borrow_letters(lambda *_: None)
    assert asked == ["محمد علي", "דוד כהן", "அ", "😀"]
    row = text.font("bold", 20).get_ascent() - 1
    assert [line.get_at((line.width - x, row))[:3] for x in (1, 51)] == [(250, 200, 40), (9, 9, 9)]
