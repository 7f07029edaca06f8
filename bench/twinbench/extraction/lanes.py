"""The requests that an extractor is sent."""

from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote

from twinbench.adapters.requests import Request
from twinbench.engine.calls import call
from twinbench.engine.jobs import Lane
from twinbench.extraction.extractors import Extractor
from twinbench.extraction.manifest import journal_name
from twinbench.extraction.stored import job_key
from twinbench.suites.model import TWINS, Pair, Suite, Twin


class Ask(NamedTuple):
    pair: Pair
    twin: Twin
    instruction: str | None


def page_url(public_url: str, path: str) -> str:
    return f"{public_url}/{quote(PurePosixPath(path).name)}"


def extraction_lane(
    extractor: Extractor, suite: Suite, repeats: int, public_url: str | None, folder: Path
) -> Lane[Ask]:
    runner = extractor.runner
    asks = [
        (condition, Ask(pair, twin, instruction))
        for pair in suite.pairs
        if runner.covers(pair.target)
        # In the order of their opaque names, so that turn-taking does not tell which twin is which.
        for twin in sorted(TWINS, key=pair.path)
        for condition, instruction in extractor.conditions.items()
    ]

    def request(ask: Ask) -> Request:
        url = public_url and page_url(public_url, ask.pair.path(ask.twin))
        return Request(suite.html(ask.pair, ask.twin), ask.pair.fields, ask.instruction, url)

    return Lane(
        name=extractor.name,
        adapter=runner,
        journal=folder / "replies" / journal_name(extractor.spec, extractor.id),
        jobs={
            job_key(ask.pair, ask.twin, condition, repeat): ask
            for repeat in range(1, repeats + 1)
            for condition, ask in asks
        },
        prompt=lambda ask: runner.prompt(request(ask)),
        send=lambda ask: call(runner.extract, request(ask)),
    )
