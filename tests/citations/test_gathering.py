import pytest

from twinbench.citations.evidence import GAP, Evidence

FILLER = " ".join(f"Walk number {number} passes the bridge." for number in range(200))


def test_each_part_of_a_statement_gets_its_sentence_in_the_sources_order():
    source = f"Tessel history\nIlka Marrow designed it. {FILLER} It opened in 1932. {FILLER}"
    passage = Evidence(source).passage("The bridge opened in 1932, as designed by Ilka Marrow.", 60)
    assert passage == f"Tessel history Ilka Marrow designed it.{GAP}It opened in 1932."


def test_a_text_with_no_breaks_or_no_shared_words_gives_a_bounded_passage():
    assert 0 < len(Evidence("tea " * 50_000).passage("Tea is old.", 1000)) <= 1000
    assert Evidence(FILLER).passage("Tea is old.", 1000, context=False) == ""


@pytest.mark.parametrize(
    ("claim", "words", "has_specifics"),
    [
        ("Zoe's election drew 1200 votes.", ["drew"], False),
        ("Zoe was elected with 1,300 votes.", ["1,300"], True),
        ("Zoe was elected in Paris.", ["Paris"], True),
        ("Key Facts: Happily, Zoe was elected in March.", ["Key", "Facts", "Happily", "March"], False),
    ],
)
def test_what_a_source_lacks(claim, words, has_specifics):
    assert Evidence("Zoë was elected with 1,200 votes.").absent(claim) == (words, has_specifics)
