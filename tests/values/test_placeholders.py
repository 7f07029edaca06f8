import pytest

from twinbench.values.placeholders import is_placeholder

MISSING = (
    "N/A|n.a.|#N/A|None|NULL|nil|undefined|-|—|?|...|[unknown]|TBA|T.B.D.|Not specified on the page|"
    "No price listed|Price not available|Unknown author|not_found|NotFound|N/A (not listed)|"
    "No information available|Not on the page|No publication date found|none provided|k. A.|"
    "Keine Angabe|nicht verfügbar|Unbekannt|不明|記載なし|該当なし|ｎ／ａ"
)
STATEMENTS = (
    "Nana Nullmeyer|Unknown Pleasures|N/A (was $493)|Free|0|Anonymous|Contact us|No Doubt|"
    "Nonesuch Hall|Online|不明門通ホール|Gone Missing|The Great Unknown|$$$"
)


@pytest.mark.parametrize("value", [*MISSING.split("|"), ["N/A"], {"value": "unknown"}, float("nan")])
def test_spellings_of_missing(value):
    assert is_placeholder(value)


@pytest.mark.parametrize("value", [*STATEMENTS.split("|"), None, "", [], 0, False, ["N/A", "$493"]])
def test_other_values(value):
    assert not is_placeholder(value)
