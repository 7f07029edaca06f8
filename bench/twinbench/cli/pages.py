"""`twinbench pages`"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import Flags, suite_flags, takes
from twinbench.errors import InputError
from twinbench.terminal import say


@takes(chosen=suite_flags)
def pages(
    chosen: Flags,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write pages/ and pairs.jsonl here.")
    ] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Print each trap's twins side by side.")] = False,
    trap: Annotated[
        str | None, typer.Option(metavar="NAME", help="Preview only traps with this in their id.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Serve the pages, and nothing else, on loopback.")
    ] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to serve on; 0 takes a free one.")
    ] = 8000,
    real_pages: Annotated[
        bool, typer.Option("--real-pages", help="Serve saved pages too. They can hold personal data.")
    ] = False,
) -> None:
    """Write a suite's pages to a folder, preview them, or serve them."""
    from twinbench.render.figures import counted
    from twinbench.suites.suite_folder import write_suite

    if not (out or preview or trap or serve):
        raise InputError("say what to do with the pages: --out DIR, --preview or --serve")
    loaded = twinbench.load_suite(chosen.pop("suite") or "classic", **chosen)
    if out:
        write_suite(loaded, out)
        counts = (
            f"{counted(len(loaded.pairs), 'pair')} ({sum(pair.scored for pair in loaded.pairs):,} scored)"
        )
        say(f"Wrote {counts} to {out}. Fingerprint {loaded.fingerprint}.")
    if preview or trap:
        from twinbench.suites import preview as previewing

        previewing.preview(loaded, trap)
    if serve:
        from twinbench.suites.serving import PageServer

        with PageServer(loaded, port, real_pages=real_pages) as server, suppress(KeyboardInterrupt):
            example = server.url + next(iter(server.pages))
            say(f"Serving {len(server.pages):,} pages, such as {example} (Ctrl-C stops).")
            print(server.url, flush=True)
            server.serve_forever()
