"""Serves a suite's pages on loopback, for extractors that take a URL. Nothing else can be fetched."""

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from twinbench.errors import InputError
from twinbench.suites.suite import TWINS, Suite


class PageServer(ThreadingHTTPServer):
    """Answers from memory and never opens a file, so no path can reach the answer key."""

    request_queue_size = 256

    def __init__(self, suite: Suite, port: int = 0, *, real_pages: bool = False) -> None:
        if not real_pages and any(pair.real for pair in suite.pairs):
            raise InputError(
                f"{suite.name} has saved pages, which can hold tokens and personal data; "
                "to serve them, add --real-pages"
            )
        paths = (pair.path(twin) for pair in suite.pairs for twin in TWINS)
        self.pages = {path.removeprefix("pages/"): suite.pages[path].encode() for path in paths}
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise InputError(
                f"cannot serve on port {port}: {error.strerror}; choose another --port"
            ) from None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    @property
    def url(self) -> str:
        """Stands for the folder's `pages/`."""
        return f"http://127.0.0.1:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 30

    def do_GET(self) -> None:
        page = self.server.pages.get(
            unquote(self.path.partition("?")[0]).removeprefix("/").removeprefix("pages/")
        )
        if page is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(page)))
        # A tunnel that rewrote a page, by masking its emails for one, would change the test.
        self.send_header("Cache-Control", "no-store, no-transform")
        self.send_header("X-Robots-Tag", "noindex")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(page)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        pass
