import re
from collections import Counter

import pytest

from twinbench import load_suite


@pytest.fixture(scope="module")
def full():
    """Loading gives every pair every check."""
    return load_suite("full")


def test_full_is_broad(full):
    assert set(Counter(pair.trap for pair in full.pairs).values()) == {2}
    scored = {pair.trap: pair for pair in full.pairs if pair.scored}.values()
    kinds, languages = Counter(pair.kind for pair in scored), Counter(pair.language for pair in scored)
    assert len(scored) >= 160
    assert len({pair.page_type for pair in scored}) >= 20
    assert len(kinds) == 6
    assert min(kinds.values()) >= 15
    assert min(languages["de"], languages["ja"]) >= 20


def test_full_holds_classic(full):
    assert set(load_suite("classic").pairs) < set(full.pairs)


def test_every_address_is_a_reserved_one(full):
    hosts = set(re.findall(r"(?:https?://|\w@)([a-z\d.-]+\.[a-z]+)", "".join(full.pages.values())))
    assert len(hosts) > 10
    assert {host for host in hosts if not re.search(r"(^|\.)example(\.com|\.org|\.net)?$", host)} == {
        "schema.org"
    }
