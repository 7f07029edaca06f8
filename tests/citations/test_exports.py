"""Answers in the shapes that products export. The texts are made up, and model-labelled."""

import json
from pathlib import Path

import pytest

from twinbench import InputError, audit
from twinbench.citations.answer_files import read_answers

LINES = Path(__file__).with_name("pasted-answers.jsonl").read_text(encoding="utf-8").splitlines()
A, B = "https://museum.example/a_b", "https://roads.example/notice"
FIRST, SECOND = "The bridge opened in 1932.", "Its arch spans 310 metres."
BOTH = [(FIRST, [1]), (SECOND, [2])]
LIST = f"\n\nSources\n1. {A}\n2. {B}"
WORKS = f"\n\n#### **Works cited**\n\n1. One \\- Site, accessed May 3, 2025, [{A}]({A})  \n2. Two, <{B}>"


def read(text, **more):
    return read_answers([{"system": "s", "answer": text, **more}])[0]


def cited(text, **more):
    return [(each.claim, sorted(each.cites)) for each in read(text, **more).sentences]


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["kind"])
def test_a_saved_export(case):
    Path("answer.md").write_text(case["markdown"], "utf-8")
    [answer] = read_answers("answer.md")
    assert [sorted(each.cites) for each in answer.sentences] == case["cites"]
    assert [each.claim for each in answer.sentences][:2] == [FIRST, SECOND]


@pytest.mark.parametrize(
    "link",
    [
        " [Museum of Roads]({})",
        "[Museum]({})",
        "\n[Museum]({})\n\n",
        "\n\nSource: [Museum]({})\n\n",
        " [museum]({})",
        " [[museum.example]({})]",
        " [Museum]({}).",
        " *([Museum]({}))*",
        " (Source: [Museum]({}))",
        ' [A long title: the bridge and its history | Museum]({} "A \\"title\\"")',
        " [oai_citation:7‡Museum]({})",
        ' <a href="{}" target="_blank">Museum</a>',
        "<sup>[Museum]({})</sup>",
        " {}",
        " ({})",
    ],
)
def test_a_link_after_the_full_stop_belongs_to_the_sentence_before(link):
    assert cited(f"{FIRST}{link.format(A)} {SECOND}{link.format(B)}") == BOTH


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is old. [The museum]({A}) says so.", [("It is old.", []), ("The museum says so.", [1])]),
        ("It is old. [Node.js]({A}) runs it.", [("It is old.", []), ("Node.js runs it.", [1])]),
        ("It is old. [Ann]({A})'s book agrees.", [("It is old.", []), ("Ann's book agrees.", [1])]),
        ("It is old. [Ann]({A}) and [Bo]({B}) agree.", [("It is old.", []), ("Ann and Bo agree.", [1, 2])]),
        ("It is old. [Ann]({A}) [Bo]({B}) agrees.", [("It is old.", [1]), ("Bo agrees.", [2])]),
        ("It is old. [Ann]({A}), [Bo]({B}) **Six** cross.", [("It is old.", [1, 2]), ("Six cross.", [])]),
        ("It is old. ([Ann]({A})) [Bo]({B}) 300 cross.", [("It is old.", [1, 2]), ("300 cross.", [])]),
        ("It is in the U.S. [Ann]({A}) Cars cross.", [("It is in the U.S.", [1]), ("Cars cross.", [])]),
        ('Ann said "it is old." [Ann]({A}) It is.', [('Ann said "it is old."', [1]), ("It is.", [])]),
        (
            "It is old. [Its arch is made of steel.]({A})",
            [("It is old.", []), ("Its arch is made of steel.", [1])],
        ),
        ("1. [Tessel]({A}) Bridge\n* [Roads]({B})", [("Tessel Bridge", [1]), ("Roads", [2])]),
        ("古い橋です。[博物館]({A}) 長い橋です。", [("古い橋です。", [1]), ("長い橋です。", [])]),
        ("| A | B |\n|-|-|\n| Age | Old. ([Ann]({A})) |", [("A: Age; B: Old.", [1])]),
    ],
)
def test_a_link_that_is_part_of_a_sentence_keeps_its_words(text, expected):
    assert cited(text.format(A=A, B=B)) == expected


@pytest.mark.parametrize(
    ("first", "second", "one", "two"),
    [
        ("([Museum][1])", "([Roads][2], [roads.example][2])", "1", "2"),
        ("[Museum][1]", "[Roads][2]", "1", "2"),
        ("[1][1]", "[^2^][2]", "1", "2"),
        ("([Museum][The Site])", "([Roads][])", "the site", "roads"),
        ("[Museum]", "[Roads]", "museum", "roads"),
        ("[^1_1]", "[^2_1]", "^1_1", "^2_1"),
        ("\ue200cite\ue202turn0search3\ue201", "citeturn1news0", "turn0search3", "turn1news0"),
    ],
)
def test_references_resolve_through_their_definitions(first, second, one, two):
    text = f'{FIRST} {first} {SECOND} {second}\n\n[{one}]: {A}?utm_source=x "T"\n\n[{two}]: {B}\n'
    assert cited(text) == BOTH
    given = [{"url": B, "text": "b"}, {"url": A, "text": "a"}]
    assert cited(text, sources=given) == [(FIRST, [2]), (SECOND, [1])]
    assert cited(text, sources=[{"text": "a"}, {"text": "b"}]) == BOTH


@pytest.mark.parametrize(
    "trimming",
    [
        '<span style="display:none">[^1_3]</span>',
        "<span class='x' style='color: red; DISPLAY: none;'>\n[^1_3] <b>More</b>\n</span>",
        "<div hidden>[^1_3]</div>",
        "<!-- [^1_3] -->",
        '<div style="text-align: center">⁂</div>',
        '<div align="center">\n⁂\n</div>',
        '<img src="https://logo.example/l.png" class="logo" width="120"/>',
        "![A chart](https://logo.example/l.png)",
        f"![][image1]\n\n[image1]: <data:image/png;base64,{'A' * 300_000}>",
        "---\nAnswer from Perplexity: pplx.ai/share",
        "\ue200navlist\ue202More news\ue202turn0news1\ue201",
    ],
    ids=lambda trimming: trimming[:30],
)
def test_trimmings_are_no_statements_and_cite_nothing(trimming):
    notes = f"[^1_1]: {A.replace('_', chr(92) + '_')}\n\n[^1_2]: {B}\n\n[^1_3]: paper.pdf"
    text = f"{trimming}\n\n# Why?\n\n{FIRST}[^1_1] {SECOND}[^1_2]\n{trimming}\n\n{notes}"
    assert cited(text) == BOTH
    assert [each.url for each in read(text).sources] == [A, B, ""]


def test_code_is_left_as_it_is():
    code = '```html\n<img src="a.png"> <cite index="1-1">\n[1]: https://x.example/\n```'
    answer = read(f"Write `<!-- a -->` here.\n\n{code}")
    assert [each.text for each in answer.statements] == ["Write `<!-- a -->` here.", code]
    assert not answer.sources


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is old.1, 2 It is tall.2", [("It is old.", [1, 2]), ("It is tall.", [2])]),
        ('It is "old".1 It is (very) **tall**.2', [('It is "old".', [1]), ("It is (very) tall.", [2])]),
        (
            "It grew 5%.1 It is in the U.S.2 Cars go.",
            [("It grew 5%.", [1]), ("It is in the U.S.", [2]), ("Cars go.", [])],
        ),
        (
            "It is old.1 2 It is tall.1 2 cars fit.",
            [("It is old.", [1, 2]), ("It is tall.", [1]), ("2 cars fit.", [])],
        ),
        ("It is old,1 and tall.2", [("It is old, and tall.", [1, 2])]),
        (
            "It is old.1 It scores 4.5.2 It is safe.",
            [("It is old.", [1]), ("It scores 4.5.", [2]), ("It is safe.", [])],
        ),
        ("It is old.1 Its lanes number 6.2", [("It is old.", [1]), ("Its lanes number 6.", [2])]),
        ("It is old.1 It is tall. 2", [("It is old.", [1]), ("It is tall.", [2])]),
        ("* **Age:** old.1  \n* **Score:** 4.2", [("Age: old.", [1]), ("Score: 4.2", [])]),
        ("It is steel1, and carries trains2.", [("It is steel, and carries trains.", [1, 2])]),
        ("| Part | Source |\n|-|-|\n| Arch 2 | 1, 2 |", [("Part: Arch 2", [1, 2])]),
        ("| Part | Size |\n|-|-|\n| It is old.1 | 2.1 |", [("Part: It is old.; Size: 2.1", [1])]),
    ],
)
def test_bare_numbers(text, expected):
    assert cited(text + WORKS) == expected


@pytest.mark.parametrize(
    "sentence",
    [
        "It spans 3.1 km, or 1.2 Million steps, at 2.1 GHz.",
        "Gemini 2.1 Pro and Python 3.1 run version 1.2 I think.",
        "It costs $4.2 in Fig.1 and No.2 of 1,200 at 10:2 today.",
        "It ran 1932.1 hours on 2 days, as `a.1 B` and https://x.example/v.1 show.",
        "It has CO2 and python2, at step 2, in 1.2.",
    ],
)
def test_other_numbers_stay(sentence):
    assert cited(f"## 1.2 Facts\n\nIt is old.1 {sentence}{WORKS}") == [("It is old.", [1]), (sentence, [])]


def test_bare_numbers_need_a_list_and_no_other_markers():
    assert cited("It is old.1") == [("It is old.1", [])]
    assert cited(f"It is old[2] in v.a.1{WORKS}") == [("It is old in v.a.1", [2])]
    assert read(f"It is old.1 It is tall.7{WORKS}").sentences[1].dangling == ("[7]",)


@pytest.mark.parametrize(
    "ending",
    [
        f"#### **Obras citadas**\n\n> 1. One, [{A}]({A})\n> 2. Two, [{B}]({B})",
        f"#### **Geciteerd werk**\n\n1. One, geopend op mei 3, [{A}]({A})\n\n2. Two, [{B}]({B})",
        f"Works cited\nOne, accessed May 3, 2025, {A}\nTwo, accessed May 3, 2025, {B}",
        f"**Sources:** [One]({A}), [Two]({B})",
    ],
)
def test_lists_of_works(ending):
    assert cited(f"The bridge opened in 1932\\.1 {SECOND}2\n\n{ending}\n") == BOTH


def test_each_section_may_have_its_list_but_a_number_has_one_meaning():
    assert cited(f"{FIRST}[1]\n\nSources\n1. {A}\n\n## More\n{SECOND}[2]\n\nSources\n2. {B}") == BOTH
    with pytest.raises(InputError, match=r"\[1\] is listed twice"):
        read(f"{FIRST}[1]\n\nSources\n1. {A}\n\n## More\n{SECOND}[1]\n\nSources\n1. {B}")


@pytest.mark.parametrize(
    ("marker", "dangling"),
    [
        ("\ue200cite\ue202turn0search0\ue202turn0news12\ue201", ("[turn0search0]", "[turn0news12]")),
        ("\ue200filecite\ue202turn0file0\ue202L1-L9\ue201", ("[turn0file0]",)),
        ("citeturn0search1turn2view0", ("[turn0search1]", "[turn2view0]")),
        ("【turn0search1†L3-L4】", ("[turn0search1]",)),
        ("&#8203;:contentReference[oaicite:1]{index=1}", ("[cite-1]",)),
        ("【4:1†source】", ("[cite-4-1]",)),
        ('<cite index="7-2,9-1:3"></cite>', ("[cite-7]", "[cite-9]")),
    ],
)
def test_a_marker_that_names_nothing_listed_dangles(marker, dangling):
    for text in (f"{FIRST} {marker} {SECOND}{LIST}", f"{FIRST[:-1]}{marker}. {SECOND}"):
        answer = read(text)
        assert [(each.claim, each.dangling) for each in answer.sentences] == [(FIRST, dangling), (SECOND, ())]
        assert answer.citations_unread and not answer.sentences[0].cites


def test_an_entity_keeps_its_name():
    text = '\ue203\ue200entity\ue202["place","Tessel Bridge","a bridge"]\ue201 is old.\ue204'
    assert cited(text) == [("Tessel Bridge is old.", [])]


def test_a_cite_tag_cites_for_every_sentence_that_it_wraps():
    text = f'<cite index="1-3">{FIRST} Its arch spans</cite> <cite index="2-1,2-4">310 metres</cite>. Bye.'
    assert cited(text + LIST) == [(FIRST, [1]), (SECOND, [1, 2]), ("Bye.", [])]
    # Documents that count from 0 are not the list's.
    assert [cites for _, cites in cited(text.replace("1-3", "0-3") + LIST)] == [[], [], []]


def test_sources_with_no_recognised_citation_are_not_scored_as_uncited():
    record = {"system": "s", "answer": f"{FIRST} {{a}}", "sources": [{"text": FIRST}]}
    result = audit([record], lambda prompt: {"s1": "full" if "<source>" in prompt else "relevant"})
    values = {key: figure.value for key, figure in result.rows[0].figures.items()}
    assert (values["uncited_sources"], values["citation_thoroughness"]) == (None, None)
    assert values["unsupported_statements"] == 0
    assert "no citation that was recognised" in " ".join(result.render().split())
    labelled = record | {"statements": [{"text": FIRST, "cites": []}]}
    assert audit([labelled]).rows[0].figures["uncited_sources"].value == 1


def test_a_system_is_one_row_however_it_is_typed():
    names = ("my AI", "MY  AI ", "my ＡＩ", "Zoé", "Zoe\u0301")
    rows = audit([{"system": name, "answer": FIRST} for name in names]).rows
    assert [(row.system, row.answers) for row in rows] == [("my AI", 3), ("Zoé", 2)]


@pytest.mark.parametrize(
    ("text", "claim", "cites"),
    [
        ("It spans a river 2, which floods.", "It spans a river, which floods.", [2]),
        ("It uses steel 1 and stone 2 to stand.", "It uses steel and stone to stand.", [1, 2]),
        ("It has three parts 2:", "It has three parts:", [2]),
        ("Traffic grew 12% 2, and fell.", "Traffic grew 12%, and fell.", [2]),
        ("The agency (RTA) 2 is its owner.", "The agency (RTA) is its owner.", [2]),
        ("* **Lanes** 2: Six.", "Lanes: Six.", [2]),
        ("Ghent built it, and Ghent 1, not Paris, paid.", "Ghent built it, and Ghent, not Paris, paid.", [1]),
        ("\n\n| Kind | Lanes |\n|-|-|\n| Steel arch 2 | 1 |", "Kind: Steel arch; Lanes: 1", [2]),
    ],
)
def test_a_bare_number_in_mid_sentence(text, claim, cites):
    gap = "\n" if text.startswith("*") else " "
    assert cited(f"It is old.1{gap}{text}{WORKS}") == [("It is old.", [1]), (claim, cites)]


@pytest.mark.parametrize(
    "sentence",
    [
        "It runs Python 1, SOC 2 and Windows 2, as on May 1, or in phase 2 and type 1, for weeks.",
        "It carries 2, but a crew of 2, aged 1 and over, needs 2, with lanes 1 and 2 shut.",
        "Its river 9, which floods, has gates 2 metres wide, and odds 2:1 against.",
    ],
)
def test_a_quantity_or_a_name_in_mid_sentence_stays(sentence):
    assert cited(f"It is old.1 {sentence}{WORKS}") == [("It is old.", [1]), (sentence, [])]


def test_a_number_joined_to_a_short_word_or_an_acronym():
    text = "A GPU draws the bridge1. It needs a GPU2. It is dry2. It has SHA1 and utf2 text."
    assert [cites for _, cites in cited(text + WORKS)] == [[1], [2], [2], []]


COPILOT = f"\n\nSource: Conversation with Copilot, 7/19/2024\n(1) One - Site. {A}.\n(2) Two. {B}.\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST[:-1]}¹. Its arch spans² 310 metres.{COPILOT}",
        f"[{FIRST[:-1]}](^1^). {SECOND[:-1]}[2](^2^).{COPILOT}",
        f"{FIRST}¹ {SECOND}²\n\nSource: Conversation with Bing, 1/2/2023\n- [(1) A]({A})\n- [(2) B]({B})",
        f"[{FIRST[:-1]}]({A})[1]({A}). [{SECOND[:-1]}]({B})[2]({B}).",
        f"{FIRST}[4] {SECOND}[7]\n\n[4]({A})\n[7]({B})\n",
        f"{FIRST}\n\n[1]({A})\n\n{SECOND}\n\n[2]({B})\n",
    ],
)
def test_copilots_markers_and_numbers_as_links(text):
    assert cited(text) == BOTH
    assert [each.url for each in read(text).sources] == [A, B]


def test_a_superscript_cites_unless_it_is_a_power():
    powers = "It covers 2 km² or 9 square miles², and x² is 10¹² or sin²x."
    assert cited(f"It is old¹². {powers}{COPILOT}") == [("It is old.", [1, 2]), (powers, [])]
    assert cited("It is old².") == [("It is old².", [])]
    assert cited(f"It is weight over height².[1]{LIST}") == [("It is weight over height².", [1])]
    assert cited(f"Run `make`¹ or `made²`.{COPILOT}") == [("Run `make` or `made²`.", [1])]


def test_a_bold_label_is_no_statement_of_its_own():
    text = f"1. **Age.** {FIRST}[1]\n2. **It is wide.** {SECOND}[2]{LIST}"
    assert cited(text) == [(f"Age. {FIRST}", [1]), ("It is wide.", []), (SECOND, [2])]


def test_a_number_too_high_for_a_name_cites():
    works = "\n\nWorks cited\n" + "".join(f"{number}. {A}{number}\n" for number in range(1, 60))
    text = "It is old.1 Llama 3, Tessel 33 or Lindow 52 could tell (as could Harwick 54), by Article 50, why."
    assert cited(text + works)[1][1] == [33, 52, 54]


def test_a_report_may_mix_bare_numbers_with_brackets():
    text = "It is steel.1 It is tall.\\[1, 2\\] It is wide.2 It is grey [Source 1, Source 2]. It is safe.1"
    assert [cites for _, cites in cited(text + WORKS)] == [[1], [1, 2], [2], [1, 2], [1]]
