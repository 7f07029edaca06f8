"""Whether a service's JSON says that it failed. Services send empty fields along with their errors."""

import re
from collections.abc import Collection

from twinbench.text.json_objects import decoded
from twinbench.values.json_values import key_letters

# Not a setting or a figure, as `ignore_errors` and `standard_error` are.
_ERROR_KEY = re.compile(
    r"""(?!ignore|skip|allow|max|noerr|onerr|retry|raise|failon|stopon|continue|standard|margin)
    (?:[a-z]*errors?|(?:is|has|last|api|fetch|scrape|extraction)?(?:errs?|exception|fail(?:ed|ure)))
    (?:messages?|msg|code|type|reason|details?|description|text|info)?|traceback|timedout|blocked""",
    re.VERBOSE,
)
_SUCCESS_KEY = re.compile(r"(?:is|was)?(?:success(?:ful)?|succeeded|ok)")
_STATUS_KEY = re.compile(r"(?:http|job|page|response)?(?:status|statuscode|code|state)")
_ONE_WORD_KEYS = ("result", "outcome", "type")
_MESSAGE_KEY = re.compile(r"(?:status|response)?(?:message|msg)|detail|statustext")
_BAD_STATUS = re.compile(r"blocked|aborted|cancell?ed|queued|pending|processing|running|inprogress")
_HTTP_ERROR = re.compile(r"[45]\d\d")
_TROUBLE = re.compile(
    r"(?<!no)(?<!without)(?<!\D0)(?<!^0)(?:error|fail(?:ed(?!tofind|tolocate)|ure|\Z))|exception(?!al)|timed?out"
    r"|ratelimit|toomanyrequests|quota(?!tion)|captcha"
    r"|forbidden|unauthori[sz]ed|accessdenied|badgateway|serviceunavailable"
)
_NO_ERROR = {"", "0", "none", "null", "false", "ok", "no", "noerror", "noerrors", "success", "na"}
_DEEPEST, _LONGEST_READ = 64, 80


def is_error_key(key: str) -> bool:
    return bool(_ERROR_KEY.fullmatch(key))


def says_failed(key: str, value: object) -> bool:
    """`key` is as `key_letters` gives it."""
    if _SUCCESS_KEY.fullmatch(key):
        return value in (False, "false", "False")
    if key == "status" and value is False:
        return True
    if is_error_key(key):
        return _says_something(value)
    if not isinstance(value, str | int):
        return False
    said = key_letters(str(value)[:_LONGEST_READ])
    if _STATUS_KEY.fullmatch(key) or (key in _ONE_WORD_KEYS and str(value).isidentifier()):
        return bool(_BAD_STATUS.fullmatch(said) or _HTTP_ERROR.fullmatch(said) or _TROUBLE.search(said))
    if key.endswith(("status", "statuscode")):  # An `order_status` may well be pending.
        return bool(_HTTP_ERROR.fullmatch(said) or _TROUBLE.search(said))
    return bool(_MESSAGE_KEY.fullmatch(key) and not str(value).startswith("{") and _TROUBLE.search(said))


def reports_failure(body: object, asked: Collection[str] = (), answer: object = None, depth: int = 0) -> bool:
    """At any level but inside `answer`. A key that was `asked` for is a field, whatever its name."""
    if depth > _DEEPEST or body == answer:
        return False
    if isinstance(body, list | tuple):
        return any(reports_failure(item, asked, answer, depth + 1) for item in body)
    return isinstance(body, dict) and any(
        (key_letters(name) not in asked and says_failed(key_letters(name), item))
        or (item != answer and reports_failure(decoded(item), asked, answer, depth + 1))
        for name, item in body.items()
    )


def _says_something(value: object) -> bool:
    """`{"code": 0, "message": ""}` is how some services say that all is well."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return any(map(_says_something, value))
    return key_letters(value[:40]) not in _NO_ERROR if isinstance(value, str) else bool(value)
