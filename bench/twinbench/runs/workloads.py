"""The requests that an extractor is sent."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote

import httpx

from twinbench.adapters.calls import call
from twinbench.adapters.chat import ChatModel
from twinbench.adapters.http import tls
from twinbench.adapters.reply import Answer, Declined, Reply
from twinbench.adapters.runner import Request
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.runs.cases import job_key
from twinbench.runs.extractors import Extractor
from twinbench.runs.manifest import StoredExtractor
from twinbench.suites.suite import TWINS, Pair, Suite, Twin


class PageJob(NamedTuple):
    pair: Pair
    twin: Twin
    instruction: str | None


def page_url(public_url: str, path: str) -> str:
    return f"{public_url}/{quote(PurePosixPath(path).name)}"


def extraction_workload(
    extractor: Extractor, suite: Suite, repeats: int, public_url: str | None, folder: Path
) -> Workload[PageJob]:
    runner = extractor.runner
    jobs = [
        (condition, PageJob(pair, twin, instruction))
        for pair in suite.pairs
        if runner.covers(pair.target)
        # In the order of their opaque names, so that turn-taking does not tell which twin is which.
        for twin in sorted(TWINS, key=pair.path)
        for condition, instruction in extractor.conditions.items()
    ]

    def request(job: PageJob) -> Request:
        url = public_url and page_url(public_url, job.pair.path(job.twin))
        pair = job.pair
        return Request(suite.html(pair, job.twin), pair.fields, job.instruction, url, pair.record_schema)

    if jobs and isinstance(runner, ChatModel) and runner.settings.prompt_file:
        runner.prompt(request(jobs[0][1]))  # A fault in the file is refused once, and not for each request.

    async def send(job: PageJob) -> Answer:
        try:
            return await call(runner.extract, request(job))
        except Declined as declined:
            billed = declined.billed or Reply()
            details = {**(billed.details or {}), "declined": str(declined)}
            return replace(billed, text="", finish_reason=Declined.FINISH_REASON, details=details)

    return Workload(
        name=extractor.name,
        adapter=runner,
        journal=StoredExtractor.journal(folder, extractor.spec, extractor.id),
        jobs={
            job_key(job.pair, job.twin, condition, repeat): job
            for repeat in range(1, repeats + 1)
            for condition, job in jobs
        },
        material=lambda job: f"{request(job).html} {request(job).prompt()}",
        prompt=lambda job: runner.prompt(request(job)),
        send=send,
    )


def check_published(suite: Suite, paths: Iterable[str], public_url: str) -> None:
    """Check that a public URL serves our pages, before a vendor is paid to fetch them."""
    with (
        httpx.Client(follow_redirects=True, timeout=30, verify=tls()) as client,
        ThreadPoolExecutor(8) as pool,
    ):
        # The first page to fail cancels the fetches that have not begun.
        list(pool.map(lambda path: _check(client, page_url(public_url, path), suite.pages[path]), paths))


def _check(client: httpx.Client, url: str, html: str) -> None:
    try:
        response = client.get(url)
    except httpx.HTTPError as error:
        raise InputError(
            f"{url}: cannot be fetched ({str(error) or type(error).__name__}); nothing was sent"
        ) from None
    if response.status_code != 200 or response.content != html.encode():
        cause = "serves other bytes than our page" if response.is_success else f"HTTP {response.status_code}"
        raise InputError(
            f"{url}: {cause}; nothing was sent. The public URL must be the `pages` folder that "
            "`twinbench pages` writes for the same suite and seed, on a host that does not rewrite HTML"
        )
