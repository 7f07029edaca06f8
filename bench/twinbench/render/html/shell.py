"""Makes one self-contained HTML file, in which nothing but its own style and script can run or load."""

import base64
import gzip
import hashlib
from importlib.metadata import version
from pathlib import Path

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from twinbench.render.figures import counted, dollars, percent, seconds, with_interval
from twinbench.render.tables import brief, full
from twinbench.terminal import printable

_HERE = Path(__file__).parent
_FILTERS = (brief, counted, dollars, full, percent, seconds, with_interval)


def render_page(folder: Path, **context: object) -> str:
    """Render the folder's `report.html`, which extends `page.html`, with the folder's CSS and JS inlined."""
    style, script = (
        "\n".join(path.read_text("utf-8") for each in (_HERE, folder) for path in sorted(each.glob(pattern)))
        for pattern in ("*.css", "*.js")
    )
    policy = (
        f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; "
        "style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'; "
        "require-trusted-types-for 'script'"
    )
    templates = Environment(
        loader=FileSystemLoader([folder, _HERE]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    templates.filters |= {each.__name__: each for each in _FILTERS} | {"packed": _packed}
    page = templates.get_template("report.html").render(
        context, style=Markup(style), script=Markup(script), policy=policy, version=version("twinbench")
    )
    # ASCII survives any console's encoding on its way to a file.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode('ascii')).digest()).decode()}'"


def _packed(data: object) -> Markup:
    """JSON for the script's `unpack`. Base64 holds nothing that a browser could read as markup."""
    return Markup(base64.b64encode(gzip.compress(orjson.dumps(data), 5, mtime=0)).decode())
