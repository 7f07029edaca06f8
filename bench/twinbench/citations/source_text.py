"""The main text of a fetched source, or the reason that it has none."""

import re
import threading

MAX_PDF_PAGES = 1000
_SHORTEST_PAGE = 40
# A real article may mention any of these phrases; a page that is nothing else is short.
_LONGEST_WALL = 1200
_WALLS = {
    "an error page": (
        r"^\W*(?:error|http)?\W*(?:40[134]|410|429|50[0234])\W*(?:$|error|not found|forbidden"
        r"|page|gone|unauthori|too many|internal|bad gateway|service|gateway)"
        r"|^\W*(?:(?:oops|sorry)\W+)?(?:(?:page |file )?not found|access denied|forbidden"
        r"|something went wrong|internal server error|service (?:temporarily )?unavailable)"
        r"\W*(?:$|[.!|–-])"
        r"|page you(?: are|.re| were)? (?:looking for|requested).{0,30}(?:not|n.t|no longer|moved)"
        r"|this page (?:could not be found|does(?: not|n.t) exist|is no longer available)"
        r"|seite (?:wurde )?nicht gefunden|page introuvable|ページ(?:が|は)見つかりません"
    ),
    "a consent page": (
        r"\b(?:we|this (?:web)?site)\b.{0,30}\buses? cookies|accept all cookies|before you continue to"
        r"|we value your privacy|wir verwenden cookies|nous utilisons des cookies"
        r"|(?:サイト|当社).{0,40}(?:cookie|クッキー)を(?:使用|利用)"
    ),
    "a bot check": (
        r"^just a moment|checking your browser|verify(?:ing)? (?:that )?you are (?:a )?human|are you a robot"
        r"|(?:please|need to|must) enable javascript|enable javascript (?:and cookies )?to"
        r"|unusual traffic from your"
    ),
    "a sign-in page": r"(?:sign in|log ?in|subscribe) to (?:continue|keep reading|read th|view th)",
}
_WALL_PATTERNS = {name: re.compile(pattern, re.IGNORECASE | re.MULTILINE) for name, pattern in _WALLS.items()}
_PDF_TURN = threading.Lock()


class Unreadable(Exception):
    """The source answered, but not with its text. Asking again would give the same."""


def main_text(body: bytes, media_type: str, charset: str | None) -> str:
    from w3lib.encoding import html_to_unicode

    if body.lstrip().startswith(b"%PDF-"):
        text = _pdf_text(body)
    elif media_type.startswith("text/") or media_type.endswith(("xml", "json")):
        text = html_to_unicode(charset and f"charset={charset}", body)[1]
        if "html" in media_type:
            import trafilatura

            # The tag is optional in HTML, but trafilatura refuses a page without it.
            text = text if "<html" in text[:5000].lower() else f"<html><body>{text}"
            text = trafilatura.extract(text, include_comments=False, favor_recall=True) or ""
    else:
        raise Unreadable(f"neither HTML, text nor PDF: {media_type}")
    if len(text.strip()) < _SHORTEST_PAGE:
        raise Unreadable(wall(text) or "no text: it may be a scan, or need JavaScript")
    return text.strip()


def wall(text: str) -> str | None:
    """What kind of page stands in the way of the real one, if this text is such a page."""
    for name, pattern in _WALL_PATTERNS.items():
        # Consent pages run long, but speak of little else.
        about_cookies = name == "a consent page" and text.lower().count("cookie") * 300 > len(text)
        found = pattern.search(text) if len(text) <= _LONGEST_WALL or about_cookies else None
        # A short article may end with a banner; a wall opens with its message.
        if found and found.start() < min(200, len(text) * 2 // 3):
            return name
    return None


def _pdf_text(body: bytes) -> str:
    import pypdfium2

    # PDFium is not safe in two threads at once.
    with _PDF_TURN:
        try:
            with pypdfium2.PdfDocument(body) as document:
                if len(document) > MAX_PDF_PAGES:
                    raise Unreadable(f"a PDF of more than {MAX_PDF_PAGES:,} pages")
                pages = [page.get_textpage().get_text_bounded() for page in document]
        except pypdfium2.PdfiumError:
            raise Unreadable("a PDF that is damaged or locked") from None
    return "\n".join(pages).replace("\r\n", "\n")
