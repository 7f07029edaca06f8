import pytest
from hypothesis import given
from hypothesis import strategies as st

from twinbench.text.passages import Ranking, is_quoted, passages


@given(st.text("ab. \n。", min_size=60, max_size=400), st.integers(3, 60), st.data())
def test_every_stretch_as_long_as_the_overlap_is_whole_in_a_passage(text, size, data):
    overlap = data.draw(st.integers(1, size // 3))
    found = passages(text, size, overlap)
    assert all(len(passage) <= size and passage in text for passage in found)
    for start in range(len(text)):
        assert any(text[start : start + overlap] in passage for passage in found)


def test_passages_end_with_sentences_and_without_overlap_join_up():
    text = "".join(f"Sentence {number} is here. " for number in range(100))
    found = passages(text, 200, 0)
    assert "".join(found) == text
    assert all(passage.endswith("here. ") for passage in found)


def test_rare_words_outrank_common_ones():
    texts = ["the town and the river and the hill", "the ferries leave hourly", "the bridge opened in 1932"]
    assert Ranking(texts).best("When was the Bridge opening?", 2) == [2, 0]
    assert Ranking(["大阪は商業の街です", "東京の人口は多い"]).best("東京都の人口", 1) == [1]
    assert Ranking([]).best("anything", 3) == []


PAGE = "Price | $199.50\nBy  Ana O’Neil, staff writer\n" + "filler " * 100 + "価格は１，２００円です"


@pytest.mark.parametrize(
    "quote",
    ["price $199.50", "Price | $ 199.50", '"by Ana O\'Neil"', "Price … staff writer", "価格は1,200円"],
)
def test_a_quote_is_found_however_it_is_typeset(quote):
    assert is_quoted(quote, PAGE)


@pytest.mark.parametrize(
    "quote", ["", "...", "$19", "$199", "99.50", "200円", "By An", "writer ... Price", "Price ... 価格"]
)
def test_a_cut_reordered_or_stitched_quote_is_not(quote):
    assert not is_quoted(quote, PAGE)
