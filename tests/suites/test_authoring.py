import json
import re
from pathlib import Path

import pytest
import yaml

from tests.support.traps import write, write_page_type
from twinbench import InputError, lint, load_suite, page_text
from twinbench.content import BUILT_IN
from twinbench.suites.suite import TwinLines, twin_diff
from twinbench.suites.synthetic.catalog import list_page_types, list_suites, new_trap
from twinbench.suites.synthetic.drawing import Value
from twinbench.suites.synthetic.templates import Templates

MANUAL = (BUILT_IN / "docs/traps.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def twins():
    suite = load_suite("gadget", pairs=1)
    [pair] = suite.pairs
    return pair, suite.html(pair, "present"), suite.html(pair, "absent")


def test_the_new_trap_is_the_manuals_and_joins_full():
    template, traps = new_trap("book")
    for path, language in ((template, "jinja"), (traps, "yaml")):
        written = [line.partition("  #")[0].strip() for line in path.read_text("utf-8").splitlines()]
        assert set(map(str.strip, examples(language)[0].splitlines())) <= set(written)
    assert lint("book", seeds=3).ok
    suite = load_suite("full", page_types=["book"])
    assert [pair.field for pair in suite.pairs] == ["price", "price", "author", "author"]
    assert len({pair.fields for pair in suite.pairs}) == 1


def test_the_manual_shows_what_lint_and_the_preview_print(cli):
    new_trap("book")
    for step in examples("console")[0].split("$ twinbench ")[1:3]:
        command, *shown = step.splitlines()
        printed = [line.split() for line in cli(*command.split()).stdout.splitlines()]
        assert [line for line in shown if line.split() not in printed] == []


def test_the_manuals_other_examples_work():
    _, values, suite = examples("yaml")
    write_page_type(
        values=yaml.load(values, yaml.BaseLoader)["values"], extra="<p>{{ dish.tip }} {{ email }}</p>"
    )
    assert re.search(r"(pastry|well)\. sales@\w+\.example", twins()[2])
    write("traps/suites/pay.yaml", suite)
    pay = load_suite("pay")
    assert pay.seed == 7
    assert {(pair.page_type, pair.kind) for pair in pay.pairs} == {
        ("product", "stale"),
        ("product", "near"),
        ("job", "near"),
    }
    exec(examples("python")[0], {})
    assert Path("stale-suite/pairs.jsonl").exists()


@pytest.mark.parametrize("name", ["product", "Classic", "_layout", "../up", "a b", ""])
def test_new_trap_refuses_a_taken_or_unusable_name(name):
    with pytest.raises(InputError):
        new_trap(name)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("type", "typed"),
    [("money", "493.00"), ("text", "no"), ("text", "15:00"), ("date", "2024-03-01"), ("text", "007")],
)
def test_yaml_keeps_the_text_that_was_typed(type, typed):
    write_page_type(type=type, values={"answer": "HERE"})
    write("traps/gadget.yaml", Path("traps/gadget.yaml").read_text().replace("HERE", typed))
    pair, present, _ = twins()
    assert pair.truth == typed
    assert f"<p>Now {typed}</p>" in present


def test_files_saved_on_windows_give_the_same_pages():
    paths = new_trap("book")
    clean = load_suite("book").fingerprint
    for path in paths:
        write(path, "\ufeff" + path.read_text().replace("\n", "\r\n"))
    assert load_suite("book").fingerprint == clean


def test_values_are_escaped_once_and_stay_text():
    write_page_type(
        type="text",
        values={"name": "</script><b>", "answer": "Tom & {{ 'Jo <3' }}"},
        extra='{{ json_ld({"name": name}) }}',
    )
    pair, present, _ = twins()
    assert pair.truth == "Tom & Jo <3"
    assert "<b>" not in present
    assert "Now Tom & Jo <3" in page_text(present)


@pytest.mark.parametrize(
    "source", ["<p>{{ a }} & {{a.part}}</p>\n", "{{ a }}\n\n", "{{ a }}{# gone #}", "{ {{ a }}"]
)
def test_plain_snippets_give_what_jinja_would(source):
    templates, values = Templates(), {"a": Value.of({"text": "<b>'"}, {"part": "x & y"})}
    for fill in (templates.markup, templates.text):
        assert fill(source, values) == fill("{# compiled #}" + source, values)


def test_json_ld_leaves_the_truth_out():
    write_page_type(extra='{{ json_ld({"name": name, "offers": [{"price": answer.machine, "sold": 1}]}) }}')
    for html in twins()[1:]:
        data = json.loads(re.search(r"json\">(.*)</script>", html)[1])
        assert data == {"@context": "https://schema.org", "name": "Widget", "offers": [{"sold": 1}]}


@pytest.mark.parametrize(
    ("placing", "order"),
    [
        ({}, "Now Was Middle"),
        ({"decoy_at": "before"}, "Was Now Middle"),
        ({"decoy_at": "last"}, "Now Middle Was"),
        ({"line": "<p>Today {{ answer }}</p>", "line_at": "last", "decoy_at": "end"}, "Was Middle Today"),
    ],
)
def test_traps_place_their_lines(placing, order):
    write_page_type(extra='<p>Middle</p>{{ slot("last") }}', **placing)
    assert " ".join(line.split()[0] for line in page_text(twins()[1]).split("\n")[2:]) == order


def test_the_truth_is_recorded_as_the_line_shows_it():
    day = {"make": "date", "min": "2021-03-04", "max": "2021-03-04"}
    write_page_type(type="date", locale="de-DE", values={"answer": day}, line="<p>Am {{ answer.short }}</p>")
    assert (twins()[0].truth, twins()[0].locale) == ("04.03.2021", "de_DE")


def test_adding_a_value_changes_no_other():
    write_page_type()
    before = twins()
    write_page_type(values={"unused": {"make": "person"}})
    assert twins() == before


def test_a_different_file_of_a_built_in_name_is_refused():
    write("traps/product.yaml", "fields: {}")
    with pytest.raises(InputError, match="different files named 'product'"):
        load_suite("product")


def test_one_broken_file_hides_no_other():
    write("traps/aaa.yaml", "fields: [")
    write("traps/suites/aaa.yaml", "pairs: many")
    listings = [*list_page_types(), *list_suites()]
    assert [listing.name for listing in listings if listing.broken] == ["aaa", "aaa"]
    summaries = {listing.name: listing.summary for listing in listings}
    assert summaries["product"] == "6 traps, en_US; asks for name, brand, price, sku"
    assert summaries["classic"].startswith("7 page types, 1 pair per trap")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"suite": "clasic"}, "did you mean 'classic'?"),
        ({"page_types": ["recipes"]}, "did you mean 'recipe'?"),
        ({"kinds": ["stail"]}, "did you mean 'stale'?"),
        ({"languages": ["de"]}, "no language 'de'"),
        ({"page_types": ["article"], "kinds": ["stale"]}, "no trap of the suite matches"),
        ({"pairs": 0}, "from 1 to 100,000"),
        ({"pairs": 10**9}, "from 1 to 100,000"),
    ],
)
def test_a_suite_that_cannot_be_made_says_why(arguments, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        load_suite(**arguments)


def test_filters_take_other_spellings():
    suite = load_suite(page_types="event, job", kinds=["Stand-in"], languages=["EN-us"])
    assert [pair.trap for pair in suite.pairs] == ["event/tba", "job/competitive"]


def test_preview_marks_the_line_and_the_decoy(cli):
    write_page_type(values={"answer": "$49", "was": "$60", "name": "[red]Widget\x1b"})
    shown = cli("pages", "--suite", "gadget", "--preview").stdout
    assert re.search(r"\+ +Now \$49 *\n +~ +Was \$60 +Was \$60", shown)
    assert "[red]Widget" in shown
    assert "\x1b" not in shown


def test_twins_that_differ_in_several_places_line_up():
    rows = twin_diff("a\nby Jo\nb\nJo\nc", "a\nby\nb\nc")
    assert [row for row in rows if row.differs] == [TwinLines("by Jo", "by"), TwinLines("Jo", None)]
    assert len(rows) == 5
