"""Finds an email address, a phone number or a web address."""

import re
from collections.abc import Iterable

from phonenumbers import Leniency, PhoneNumberMatcher

from twinbench.suites.real.located import Span
from twinbench.suites.real.spellings import Spellings
from twinbench.values.convention import convention_of

# Cloudflare hides addresses as hex: a key byte, then each byte of the address XORed with it.
_HIDDEN_EMAIL = re.compile(r"""(?:(?<=cfemail=["'])|/cdn-cgi/l/email-protection#)((?:[0-9a-f]{2}){6,})""")


class Emails(Spellings):
    def pattern(self) -> str:
        mailbox, _, domain = self.target.parsed.rpartition("@")
        at, dot = (rf"(?:{sign}| ?[\[({{] ?{word} ?[\])}}] ?| {word} )" for sign, word in _SPELLED_SIGNS)
        spelled = at.join(dot.join(map(re.escape, part.split("."))) for part in (mailbox, domain))
        return rf"(?<![\w.+-]){spelled}(?![\w-]|\.\w)"

    def matches(self, text: str) -> Iterable[Span]:
        yield from super().matches(text)
        for match in _HIDDEN_EMAIL.finditer(text):
            key, *hidden = bytes.fromhex(match[1])
            if bytes(byte ^ key for byte in hidden).lower() == self.target.parsed.encode():
                yield Span(*match.span())


_SPELLED_SIGNS = (("@", "(?:at|@)"), (r"\.", "(?:dot|punkt)"))


class Phones(Spellings):
    def pattern(self) -> str:
        """The national number, after any country code, trunk zero or tel: that markup puts first."""
        written = self.target.parsed
        territory = convention_of(self.target.locale, None).territory
        number = next(iter(PhoneNumberMatcher(written, territory, Leniency.POSSIBLE)), None)
        national = str(number.number.national_number) if number else re.sub(r"\D", "", written).lstrip("0")
        digits = r"[ \xa0()./-]{0,3}".join(national)
        return rf"(?<![\d+])(?:(?:\+|00)?\d{{1,3}}[ .-]?)??(?:\(0\) ?|\(?0|\()?{digits}(?![\d]|-\d)"


class Urls(Spellings):
    def pattern(self) -> str:
        bare = re.sub(r"^(?:https?://)?(?:www\.)?", "", self.target.value, flags=re.IGNORECASE).rstrip("/")
        tracking = r"(?:[?&](?:utm_\w+|ref|fbclid|gclid)=[\w.+-]*)*(?:#[\w-]*)?"
        return rf"(?<![\w.@/-])(?:(?:https?:)?//)?(?:www\.)?{re.escape(bare)}/?+{tracking}(?![\w/-]|[.?]\w)"
