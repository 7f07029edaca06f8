"""`twinbench list`."""

import textwrap

import twinbench
from twinbench.terminal import printable


def list_all() -> None:
    """Show the runners and whether each is ready, the suites and the page types."""
    print("Runners")
    for runner in twinbench.list_runners():
        ready = f"ready ({runner.needs})" if runner.needs else "ready"
        _entry(runner.usage, f"{runner.kind}; {runner.problem or ready}", runner.summary)
    for title, listings in (("Suites", twinbench.list_suites()), ("Page types", twinbench.list_page_types())):
        print(f"\n{title}")
        for listing in listings:
            _entry(listing.name, f"broken; {listing.summary}" if listing.broken else listing.summary)


def _entry(name: str, *paragraphs: str) -> None:
    margin = f"  {printable(name):<19} "
    for paragraph in filter(None, paragraphs):
        text = printable(paragraph)
        print(
            textwrap.fill(
                text,
                80,
                initial_indent=margin,
                subsequent_indent=" " * 22,
                break_long_words=False,
                break_on_hyphens=False,
            )
        )
        margin = " " * 22
