import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from twinbench import lint, load_suite, page_text
from twinbench.suites.synthetic.catalog import find_definition

FINGERPRINT = "8ff6351e1d516a7c"


@pytest.fixture(scope="module")
def classic():
    return load_suite("classic")


def test_classic_is_frozen(classic):
    """Stored runs are comparable only while these bytes stay the same."""
    assert classic.fingerprint == FINGERPRINT == find_definition("classic").linted


def test_another_process_makes_the_same_bytes():
    code = "import twinbench; print(twinbench.load_suite().fingerprint)"
    environment = {**os.environ, "PYTHONHASHSEED": "7", "LC_ALL": "C", "TZ": "Asia/Tokyo"}
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).strip()
        == FINGERPRINT
    )


def test_classic_has_the_shape_of_the_study(classic):
    assert Counter((pair.page_type, pair.field, pair.scored) for pair in classic.pairs) == {
        ("product", "price", True): 6,
        ("article", "author", True): 6,
        ("news", "published_date", True): 6,
        ("recipe", "prep_time", True): 6,
        ("event", "venue", True): 6,
        ("job", "salary", True): 6,
        ("contact", "email", False): 6,
    }
    assert len(classic.pages) == 84
    assert all(len(pair.fields) in (3, 4) for pair in classic.pairs)


@pytest.mark.parametrize(
    "wording",
    [
        "Was {}",
        "Fact-checked by {}",
        "Last updated {}",
        "Resting time | {}",
        "Cooking time | {}",
        "Total time | {}",
        "Venue | TBA",
        "Press inquiries: {}",
    ],
)
def test_the_studys_named_decoys_are_there(classic, wording):
    assert any(
        wording.format(pair.decoy) in page_text(classic.html(pair, "absent")) for pair in classic.pairs
    )


def test_twins_differ_by_the_line_with_the_truth(classic):
    for pair in classic.pairs:
        for read in (str, page_text):
            present, absent = (read(classic.html(pair, twin)).split("\n") for twin in ("present", "absent"))
            [line] = [line for line in present if line not in absent]
            present.remove(line)
            assert present == absent
            assert pair.truth in line
            assert any(pair.decoy in other for other in absent)
            assert not any(pair.truth in other for other in absent)


def test_file_names_say_nothing(classic):
    assert all(re.fullmatch(r"pages/[0-9a-f]{16}\.html", path) for path in classic.pages)
    assert 10 < sum(pair.present < pair.absent for pair in classic.pairs) < 32


def test_another_seed_gives_fresh_pages(classic):
    other = load_suite("classic", seed=2)
    assert not set(other.pages) & set(classic.pages)
    assert sum(one.truth != two.truth for one, two in zip(classic.pairs, other.pairs, strict=True)) > 36


def test_more_pairs_or_fewer_traps_change_no_pair(classic):
    assert set(classic.pairs) < set(load_suite("classic", pairs=2).pairs)
    assert set(load_suite("classic", kinds=["near"]).pairs) < set(classic.pairs)


def test_classic_lints():
    report = lint("classic", seeds=3)
    assert (report.problems, report.traps, report.pairs) == ([], 42, 126)
