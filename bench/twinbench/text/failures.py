"""Whether a service's JSON says that it failed. Services send empty fields along with their errors."""

import re
from collections.abc import Collection

from twinbench.values.json_values import key_letters

_ERROR_KEY = re.compile(
    r"(?:is|has|last|fatal|api|llm|page|fetch|scrape|upstream|extraction)?(?:err(?:or)?s?|exception|fail(?:ed|ure))"
    r"(?:message|messages|msg|code|type|reason|details?|description|text|info)?|traceback|timedout|blocked"
)
_SUCCESS_KEYS = {"success", "successful", "succeeded", "issuccess", "ok"}
_STATUS_KEY = re.compile(r"(?:http|job|page|response)?(?:status|statuscode|code|state)|result|outcome|type")
_BAD_STATUS = re.compile(
    r"\w*(?:error|fail(?:ed|ure)?)|timeout|timedout|blocked|ratelimited|forbidden|unauthori[sz]ed|aborted"
    r"|queued|pending|processing|running|inprogress|[45]\d\d"
)
_NO_ERROR = {"", "0", "none", "null", "false", "ok", "no", "noerror", "noerrors", "success", "na"}
_DEEPEST = 64


def is_error_key(key: str) -> bool:
    return bool(_ERROR_KEY.fullmatch(key))


def says_failed(key: str, value: object) -> bool:
    """`key` is as `key_letters` gives it."""
    if key in _SUCCESS_KEYS:
        return value in (False, "false", "False")
    if isinstance(value, str | int) and _STATUS_KEY.fullmatch(key):
        # A `result` of 404 may be a price.
        is_amount = key in ("result", "outcome", "type") and str(value).isdecimal()
        return not is_amount and bool(_BAD_STATUS.fullmatch(key_letters(str(value)[:40])))
    return is_error_key(key) and _says_something(value)


def reports_failure(body: object, asked: Collection[str] = (), answer: object = None, depth: int = 0) -> bool:
    """At any level but inside `answer`. A key that was `asked` for is a field, whatever its name."""
    if depth > _DEEPEST or body == answer:
        return False
    if isinstance(body, list | tuple):
        return any(reports_failure(item, asked, answer, depth + 1) for item in body)
    return isinstance(body, dict) and any(
        (key_letters(name) not in asked and says_failed(key_letters(name), item))
        or reports_failure(item, asked, answer, depth + 1)
        for name, item in body.items()
    )


def _says_something(value: object) -> bool:
    """`{"code": 0, "message": ""}` is how some services say that all is well."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return any(map(_says_something, value))
    return key_letters(value[:40]) not in _NO_ERROR if isinstance(value, str) else bool(value)
