import json
import re
from collections import Counter
from hashlib import sha256
from pathlib import Path
from statistics import median

import pytest

from tests.simulations import counting_rules, memorisers
from tests.support.traps import write, write_page_type
from twinbench import InputError, find_values, lint, load_suite, page_text, pages
from twinbench.content import BUILT_IN
from twinbench.suites.suite import TWINS, twin_diff
from twinbench.text.pages import page_markdown

JSON = re.compile(r'<script[^<>]*json"[^<>]*>(.*?)</script>', re.DOTALL)


@pytest.fixture(scope="module")
def wild():
    """Loading gives every pair every check."""
    return load_suite("wild")


def add_to_the_gadget(text):
    write("traps/gadget.yaml", Path("traps/gadget.yaml").read_text("utf-8") + text)


def digest(convert, suite):
    return sha256("".join(map(convert, sorted(suite.pages.values()))).encode()).hexdigest()[:16]


def test_wild_reads_as_it_did_when_replies_to_it_were_bought(wild):
    """Extractors' ids leave out how built-in pages become text, so a change would mix old and new replies."""
    sample = load_suite(wild, sample=40)
    assert sample.fingerprint == "c553f73db08c75af"
    assert (wild.fingerprint, digest(page_text, wild), digest(page_markdown, sample)) == (
        "e731dcb7b984038b",
        "212addd0dd039efb",
        "27a22853b40e2a33",
    )


def test_wild_is_broad_and_its_pages_are_the_size_of_real_ones(wild):
    scored = [pair for pair in wild.pairs if pair.scored]
    assert len({pair.trap for pair in scored}) >= 300
    kinds = Counter(pair.kind for pair in scored)
    assert len(kinds) == 11
    assert min(kinds.values()) >= 15
    assert median(map(len, wild.pages.values())) >= 42_000
    assert median(len(page_text(html)) for html in wild.pages.values()) >= 6_200
    for pair in scored:
        if pair.field == "price":
            text = page_text(wild.html(pair, "present"))
            assert len(find_values(text, type="money", locale=pair.locale)) >= 6, pair.id


def test_twins_differ_in_one_line_of_text_which_is_mostly_swapped(wild):
    swapped = 0
    for pair in wild.pairs:
        rows = twin_diff(*(page_text(wild.html(pair, twin)) for twin in TWINS))
        [row] = [row for row in rows if row.differs]
        swapped += row.absent is not None
    assert 0.6 < swapped / len(wild.pairs) < 0.9


def test_structured_data_is_valid_and_often_restates_the_truth(wild):
    restated = 0
    for pair in wild.pairs:
        present, absent = ([json.loads(data) for data in JSON.findall(wild.html(pair, t))] for t in TWINS)
        restated += present != absent
    assert 0.3 < restated / len(wild.pairs) < 0.55


def test_shortcuts_that_win_plain_pages_do_not_win_wild_ones():
    def best(name):
        suites = [load_suite(name, seed=seed, pairs=1, page_types="product,article,job") for seed in (7, 8)]
        return max(counting_rules.scores(*suites).values()), max(memorisers.scores(*suites).values())

    assert min(best("full")) > 0.45
    counting, memorising = best("wild")
    assert counting < 0.25  # The best of thousands of rules, on 18 pairs.
    assert memorising < 0.45


def test_a_sample_is_part_of_the_suite_and_follows_the_seed(wild):
    sample = load_suite("wild", sample=12)
    assert len(sample.pairs) == 12
    assert set(sample.pairs) < {pair for pair in wild.pairs if pair.scored}
    assert set(load_suite("wild", sample=5).pairs) < set(sample.pairs)
    assert load_suite(wild, sample=12).pairs == sample.pairs
    assert {pair.id for pair in load_suite(wild, sample=12, seed=2).pairs} != {p.id for p in sample.pairs}
    with pytest.raises(InputError, match="from 1 to the suite's 6 scored pairs"):
        load_suite("wild", page_types="product", sample=7)


def test_a_written_suite_is_read_back_and_found_sound():
    written = pages("out", "wild", page_types="plant_list,pantry_item,shoe_shop")
    assert load_suite("out").fingerprint == written.fingerprint
    assert lint("out").ok


@pytest.mark.parametrize("locale", ["en_US", "de_DE", "fr_FR"])
def test_a_users_page_type_gets_a_site_with_no_word_about_it(locale):
    values = {"answer": ["412 €", "388 €", "356 €"], "was": "977 €"} if locale == "fr_FR" else {}
    write_page_type(locale=locale, values=values)
    suite = load_suite("wild", page_types="gadget", pairs=5)
    for pair in suite.pairs:
        assert pair.truth in page_text(suite.html(pair, "present"))
        assert len(page_text(suite.html(pair, "absent"))) > 3000


def test_the_site_keeps_quiet_on_the_subject_of_the_question():
    def says_shipping(about):
        write_page_type(about=about)
        add_to_the_gadget("wild: {site: shop}\n")
        pages = load_suite("wild", page_types="gadget", pairs=5).pages.values()
        return any(re.search("shipping|delivery", page_text(html), re.IGNORECASE) for html in pages)

    assert says_shipping("The price")
    assert not says_shipping("The cost of postage")


@pytest.mark.parametrize(
    ("wording", "cause"),
    [
        ("{answer: {labels: [Price], lookalikes: [price]}}", "would be an answer"),
        ("{answer: {shown_as: a year}}", "needs a _"),
        ("{anwser: {labels: [Price]}}", "no field is named 'anwser'"),
    ],
)
def test_lint_names_a_mistake_in_the_wording(wording, cause):
    write_page_type()
    add_to_the_gadget(f"wild: {{fields: {wording}}}\n")
    [problem] = lint("gadget", seeds=1).problems
    assert "gadget.yaml, line" in problem
    assert cause in problem


@pytest.mark.parametrize(
    ("button", "cause"),
    [("'Answer: 12 €'", "a defensible answer"), ("Only 412 €", "still on the absent twin")],
)
def test_lint_refuses_surroundings_that_answer(button, cause):
    write_page_type(locale="fr_FR", values={"answer": "412 €", "was": "977 €"})
    english = (BUILT_IN / "traps/surroundings/en.yaml").read_text("utf-8")
    write("traps/surroundings/fr.yaml", re.sub(r"accept: \[.*", f"accept: [{button}]", english))
    [problem] = lint("gadget", seeds=1).problems
    assert cause in problem


def test_a_decoy_of_kind_markup_must_not_be_seen():
    write_page_type(kind="markup", decoy_line="<template>{{ was }}</template>")
    assert lint("gadget", seeds=1).ok
    write_page_type(kind="markup")
    assert "markup alone" in lint("gadget", seeds=1).problems[0]
