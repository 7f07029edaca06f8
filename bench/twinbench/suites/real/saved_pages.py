"""Pages as people save them: which files of a folder they are, and where each came from."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from html import unescape
from pathlib import Path
from urllib.parse import urlsplit

from twinbench.errors import InputError
from twinbench.files import PAGE_SUFFIXES, read_page_and_address
from twinbench.suites.real.markup import Page
from twinbench.suites.real.soundness import ParsedTwin
from twinbench.suites.suite_folder import PAIRS_FILE
from twinbench.values.convention import convention_of

_DECLARED_CHARSET = re.compile(
    r"""(<meta\b[^<>]{0,200}?\bcharset\s*=\s*["']?|\A\s*<\?xml\b[^<>]{0,200}?encoding=["'])(?!utf-8)[\w-]+""",
    re.IGNORECASE,
)
# "Web page, complete" puts a page's frames and pictures in such a folder, named in the browser's language.
_RESOURCES = re.compile(r"(.+)[_.-](?:files?|filer|dateien|fichiers|archivos|arquivos|bestanden|pliki)", re.I)
# As Chrome and SingleFile note it, and then as the page gives it.
_ADDRESSES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"""(?:<!-- saved from url=\(\d+\)|Page saved with SingleFile\s+url: )(https?://\S+)""",
        r"""<link(?=[^<>]*\brel=["']?canonical)[^<>]*\bhref=["']?((?:https?:)?//[^"'\s<>]+)""",
        r"""<meta(?=[^<>]*["'=]og:url\b)[^<>]*\bcontent=["']?((?:https?:)?//[^"'\s<>]+)""",
        r"""<base\s[^<>]*\bhref=["']?((?:https?:)?//[^"'\s<>]+)""",
    )
]
_LINK = re.compile(r"""<a\s[^<>]*?\bhref=["']?(https?://[^/"'\s<>]+)""", re.IGNORECASE)
_LINKS_OF_OWN_SITE = 5


class SavedPage:
    """Each reading of the page is made once, for all of its fields."""

    def __init__(self, path: Path, url: str | None = None) -> None:
        html, archived_from = read_page_and_address(path)
        self.path = path
        # Suites store UTF-8, and a browser would believe the page's old declaration.
        self.html = _DECLARED_CHARSET.sub(r"\1utf-8", html)
        stated = (unescape(found[1]) for pattern in _ADDRESSES if (found := pattern.search(html)))
        self.address = url or archived_from or next(stated, "")

    @cached_property
    def markup(self) -> Page:
        return Page(self.html)

    @cached_property
    def parsed(self) -> ParsedTwin:
        return ParsedTwin(self.html)

    @cached_property
    def site(self) -> str:
        """The page's host, or the one that most of its links lead to, or else the folder that it is in."""
        if self.address:
            return _host(self.address) or self.path.resolve().parent.name
        hosts = Counter(map(_host, _LINK.findall(self.html)))
        linked = (host for host, links in hosts.most_common(1) if host and links >= _LINKS_OF_OWN_SITE)
        return next(linked, self.path.resolve().parent.name)

    def locale(self, given: str | None) -> str:
        if given:
            return str(convention_of(given, None).locale)
        declared = [locale.replace("-", "_") for locale in self.parsed.declared_locales]
        # lang="en" says less than an og:locale of en_GB.
        refined = [locale for locale in declared[1:] if locale.startswith(f"{declared[0]}_")]
        for locale in (*refined, *declared, *(locale.partition("_")[0] for locale in declared)):
            with suppress(InputError):
                return str(convention_of(locale, None).locale)
        return "en_US"


def plain_address(url: str) -> str:
    """Without its scheme, login, "www." and fragment, so that two spellings of one address are equal."""
    try:
        parts = urlsplit(url if "//" in url else f"//{url}")
    except ValueError:
        return ""
    query = f"?{parts.query}" if parts.query else ""
    return f"{parts.hostname.removeprefix('www.')}{parts.path.rstrip('/')}{query}" if parts.hostname else ""


def _host(url: str) -> str:
    return plain_address(url).partition("/")[0]


def pages_in(folder: Path) -> list[Path]:
    if not (pages := list(_pages_under(folder))):
        raise InputError(f"{folder}: no saved pages in it; their names end in {', '.join(PAGE_SUFFIXES)}")
    return pages


def _pages_under(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        pages = [name for name in sorted(files) if _is_page(name)]
        stems = {Path(name).stem for name in pages}
        # The pages of a suite or a run are twins already.
        skipped = {"pages"} if PAIRS_FILE in files else set()
        skipped |= {name for name in folders if (kept := _RESOURCES.fullmatch(name)) and kept[1] in stems}
        folders[:] = sorted(name for name in folders if name not in skipped and not name.startswith("."))
        yield from (Path(parent, name) for name in pages)


def _is_page(name: str) -> bool:
    return name.lower().removesuffix(".gz").endswith(PAGE_SUFFIXES) and not name.startswith(".")
