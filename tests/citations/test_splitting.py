import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twinbench.citations.answers import Source
from twinbench.citations.source_lists import take_sources
from twinbench.citations.statements import split_statements

SOURCES = [Source(str(number), f"https://site{number}.example/page") for number in range(1, 6)]


def split(text):
    return [(each.claim, sorted(each.cites)) for each in split_statements(text, SOURCES) if not each.heading]


@pytest.mark.parametrize(
    ("marker", "cites"),
    [
        ("[1]", [1]),
        ("[1][2]", [1, 2]),
        ("[1] [2]", [1, 2]),
        ("[1], [3]", [1, 3]),
        ("[1, 2]", [1, 2]),
        ("[1 2]", [1, 2]),
        ("[2;2]", [2]),
        ("[1-3]", [1, 2, 3]),
        ("[1–2, 5]", [1, 2, 5]),
        ("[^1]", [1]),
        ("[^2^]", [2]),
        ("[[2]]", [2]),
        ("\\[2\\]", [2]),
        ("[3](https://moved.example/)", [3]),
        ("[Source 4]", [4]),
        ("[web:4]", [4]),
        ("【３】", [3]),
        ("【3†source】", [3]),
        ("<sup>2,3</sup>", [2, 3]),
        ("[[2]](https://site2.example/page)", [2]),
        ("([site2.example](https://www.site2.example/page/?utm_source=openai#top))", [2]),
        ("([One](https://site1.example/page), [Two](https://site2.example/page))", [1, 2]),
    ],
)
@pytest.mark.parametrize(
    "form", ["Tea is old {}. It is", "Tea is old{}. It is", "Tea is old.{} It is", "Tea is old. {} It is"]
)
def test_a_marker_belongs_to_the_sentence_before_it(marker, cites, form):
    assert split(form.format(marker) + " hot.") == [("Tea is old.", cites), ("It is hot.", [])]


@pytest.mark.parametrize(
    "text",
    [
        "The report [2024] came late.",
        "It ran [1990-1995] without a break.",
        "Read a[0] and x[1][2] first.",
        "Call `items[1]` to get it.",
        "Scores lie in [0, 1] here.",
        "Doses of [100-250] are usual.",
        "They where [sic] wrong.",
        "It covers 10<sup>3</sup> m² in all.",
        "Visit https://other.example/a.b?c=1 today.",
    ],
)
def test_not_every_bracket_is_a_citation(text):
    [statement] = split_statements(text, SOURCES)
    assert (statement.claim, statement.cites, statement.dangling) == (text, frozenset(), ())


def test_a_short_word_before_a_marker_is_no_array():
    assert split("It has 5 g[1] of vitamin C[2], Japan's[3] best.⁴")[0][1] == [1, 2, 3, 4]


def test_a_marker_or_link_with_no_source_dangles():
    [statement] = split_statements("See [the study](https://else.example/) for more [2][9].", SOURCES)
    assert statement.claim == "See the study for more."
    assert (statement.cites, statement.dangling) == ({2}, ("https://else.example/", "[9]"))


def test_abbreviations_and_decimals_end_no_sentence():
    first = "Dr. Lee et al. paid $3.50 in the U.S. for approx. 3 cups, e.g. of tea."
    assert split(f"{first}[1] Prices rose.") == [(first, [1]), ("Prices rose.", [])]


def test_japanese():
    assert split("東京は首都です[1]。彼は「行こう。」と言った。[2]人口は多い！［３］") == [
        ("東京は首都です。", [1]),
        ("彼は「行こう。」と言った。", [2]),
        ("人口は多い！", [3]),
    ]


def test_lists_tables_headings_and_wrapped_lines():
    text = """## Teas

1. **Green** tea is steamed [1]
2[2]. **Black tea is dried.** It keeps
   for years.
- Oolong lies between
[3]

| Tea | Price |
|---|--:|
| Green | $4. A bargain [4] |

```
cups[1] = 2. Done
```"""
    assert split(text) == [
        ("Green tea is steamed", [1]),
        ("Black tea is dried.", [2]),
        ("It keeps for years.", []),
        ("Oolong lies between", [3]),
        ("Tea: Green; Price: $4. A bargain", [4]),
        ("``` cups[1] = 2. Done ```", []),
    ]


def test_a_bold_line_with_nothing_under_it_is_a_statement():
    assert split("**Answer**\n**Tea came from China**") == [("Tea came from China", [])]


def test_a_very_long_paragraph_is_split_like_a_short_one():
    assert split("Tea is quite old [1]. " * 1000) == [("Tea is quite old.", [1])] * 1000


@pytest.mark.parametrize(
    "ending",
    [
        "## Sources\n1. [A](https://a.example/x)\n2. B - https://b.example/y_(z)",
        "**References:**\n\n- https://a.example/x\n- <https://b.example/y_(z)>",
        "Sources\n1. A\n   https://a.example/x\n1. B\n   https://b.example/y_(z)",
        "[1] https://a.example/x\n[2] B. https://b.example/y_(z).",
        '[1]: https://a.example/x "A"\n[2]: https://b.example/y_(z)',
        "出典：\n[^1]: A https://a.example/x\n[^2]: https://b.example/y_(z)",
    ],
)
def test_a_pasted_source_list_is_taken_out_of_the_answer(ending):
    body, sources = take_sources(f"Tea is old [1].\n\n{ending}\n")
    assert body == "Tea is old [1]."
    assert [(each.label, each.url) for each in sources] == [
        ("1", "https://a.example/x"),
        ("2", "https://b.example/y_(z)"),
    ]


def test_an_answers_own_list_stays():
    text = "Iron is in many foods.\n\nSources:\n- Lentils [1]\n- Spinach [2]"
    assert take_sources(text) == (text, [])


PIECES = [
    "Tea is hot",
    "東京です",
    " ",
    "\n",
    "\n\n",
    ".",
    "。",
    " [1]",
    " [2, 3]",
    " [9]",
    "(",
    ")",
    "|",
    "- ",
    "**",
]
PIECES += [
    "# ",
    "\n|-|\n",
    "1. ",
    '"',
    "\0",
    "[",
    "]",
    "`",
    "\n```\n",
    "https://a.example/",
    "「",
    "\u2028",
    "😀",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join))
def test_no_text_and_no_citation_is_lost(text):
    take_sources(text)
    statements = split_statements(text, SOURCES)
    assert "".join("".join(each.text for each in statements).split()) == "".join(text.split())
    if "`" not in text:
        cited = {number for each in statements for number in each.cites}
        assert {int(number) for number in re.findall(r" \[(1|2)[\],]", text)} <= cited
