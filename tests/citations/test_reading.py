import json
from pathlib import Path

import pytest

from twinbench import InputError, audit
from twinbench.citations.answer_files import read_answers

LINE = {
    "system": "s",
    "answer": "Tea is old [1].\nIt is hot.",
    "sources": [{"url": "https://a.example/"}, {"text": "x"}],
}


def test_without_a_judge_only_what_needs_none_is_measured(cli):
    Path("a.jsonl").write_text(json.dumps(LINE))
    row = json.loads(cli("audit", "a.jsonl", "--format", "json").stdout)["rows"][0]
    assert row["uncited_sources"]["value"] == 0.5
    assert (row["citation_accuracy"]["value"], row["citation_accuracy"]["unjudged"]) == (None, 1)
    assert [path.name for path in Path().iterdir()] == ["a.jsonl"]
    table = audit("a.jsonl").render()
    assert "not measured" in table and "--judge" in table
    assert max(map(len, table.split("\n"))) <= 80


def test_a_file_saved_another_way_gives_the_same_result():
    respelled = {key.upper(): value for key, value in LINE.items()}
    Path("a.jsonl").write_bytes(
        b"\xef\xbb\xbf\r\n" + json.dumps(respelled).replace("\\n", "\\r\\n").encode() + b"\r\n\r\n"
    )
    Path("b.json").write_text(json.dumps([LINE], indent=2))
    assert audit("a.jsonl").to_dict() == audit("b.json").to_dict() == audit([LINE]).to_dict()


def test_a_pasted_answer_keeps_its_numbers_and_footnotes():
    Path("chat.md").write_text(
        "Tea is old [4]. It is hot.[^who] It is wet [2].\n\n[^who]: https://b.example/\n\n"
        "Sources\n1. https://x.example/\n4. [A](https://a.example/)\n"
    )
    [answer] = read_answers("chat.md", question="Why tea?", debate=True)
    cited = [[answer.sources[n - 1].url for n in each.cites] for each in answer.statements]
    assert cited == [["https://a.example/"], ["https://b.example/"], []]
    assert (answer.system, answer.debate, answer.statements[2].dangling) == ("chat", True, ("[2]",))


def test_links_stand_in_for_a_missing_list():
    text = "Tea is [old](https://a.example/?utm_source=x). It is hot ([a](https://a.example/)) [1]."
    [answer] = read_answers([{"system": "s", "answer": text}])
    assert ([each.url for each in answer.sources], answer.source_list) == (["https://a.example/"], "cited")
    assert [(each.cites, each.dangling) for each in answer.statements] == [({1}, ()), ({1}, ("[1]",))]


def test_a_list_repeated_in_the_text_cites_nothing():
    record = LINE | {"answer": "Tea is old [1].\n\nSources:\n[1] https://a.example/\n[2] A book"}
    assert audit([record]).rows[0].figures["uncited_sources"].value == 0.5


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"answer": None}, "answer: is missing"),
        ({"answer": "x" * 200_001}, "limit of 200,000"),
        ({"answer": "half \ud83d"}, "answer"),
        ({"confidence": 6}, "confidence"),
        ({"sources": "https://a.example/"}, "sources"),
        ({"statements": [{"text": "x", "stance": "for"}]}, "statements.1.stance"),
        ({"statements": [{"text": "x", "cites": [0]}]}, "statements.1.cites"),
        ({"statements": [{"text": "x", "supported_by": [3]}]}, "there is no source 3"),
        ({"answer": None, "response": {"choices": [7]}}, "response: not in the shape"),
    ],
)
def test_a_bad_line_is_named(change, message):
    Path("a.jsonl").write_text(f"{json.dumps(LINE)}\n{json.dumps(LINE | change)}")
    with pytest.raises(InputError, match=f"a.jsonl, line 2: .*{message}"):
        audit("a.jsonl")


def test_an_empty_file_is_refused():
    Path("a.jsonl").write_text("\n")
    with pytest.raises(InputError, match="has no answers"):
        audit("a.jsonl")
