"""Shows an author each pair side by side, as a model reads it, with the differing line marked."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from twinbench.errors import InputError
from twinbench.files import suggestion
from twinbench.suites.suite import TWINS, Pair, Suite, twin_diff
from twinbench.terminal import printable
from twinbench.text.pages import page_text


def preview(suite: Suite, trap: str | None = None) -> None:
    """Print the first pair of each trap, or of those whose id holds `trap`."""
    console = Console(emoji=False, highlight=False)
    for pair in _first_pairs(suite, trap or ""):
        console.print(_shown(f"{pair.trap} ({pair.kind}{'' if pair.scored else ', unscored'})", "bold"))
        console.print(_shown(f"{pair.field}: {pair.target.description}"))
        console.print(_shown(f"Truth (+): {pair.truth}    Decoy (~): {pair.decoy or 'none'}\n{pair.why}"))
        console.print(_side_by_side(suite, pair))


def _first_pairs(suite: Suite, wanted: str) -> list[Pair]:
    firsts: dict[str, Pair] = {}
    for pair in suite.pairs:
        firsts.setdefault(pair.trap, pair)
    chosen = [pair for trap, pair in firsts.items() if wanted in trap]
    if not chosen:
        raise InputError(f"the suite has no trap {wanted!r}{suggestion(wanted, list(firsts))}")
    return chosen


def _side_by_side(suite: Suite, pair: Pair) -> Table:
    table = Table(box=box.SIMPLE_HEAD, expand=True)
    table.add_column(width=1)
    for twin in TWINS:
        table.add_column(twin, ratio=1, overflow="fold")
    for row in twin_diff(*(page_text(suite.html(pair, twin)) for twin in TWINS)):
        holds_decoy = pair.decoy and pair.decoy in (row.absent or "")
        mark, style = ("+", "bold green") if row.differs else ("~", "yellow") if holds_decoy else ("", "")
        table.add_row(mark, _shown(row.present or ""), _shown(row.absent or ""), style=style)
    return table


def _shown(text: str, style: str = "") -> Text:
    return Text(printable(text), style=style)
