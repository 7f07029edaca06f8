"""The markers that models put around their reasoning. Nothing between them is an answer."""

import re

_NOUN = r"(?:think|thinking|thought|thoughts|reasoning|reflection|analysis|scratchpad)"
_TAG = rf"(?:[a-z]{{1,20}}[:_])?{_NOUN}(?:_never_used_\w{{1,40}})?"
# Each model family's opening, and what ends it.
_MARKERS = (
    (rf"<{_TAG}(?:\s[^<>]{{0,80}})?>", rf"</{_TAG}\s?>"),  # DeepSeek, Qwen and most others
    (rf"\[{_NOUN}\]", rf"\[/{_NOUN}\]"),  # Magistral
    ("◁think▷", "◁/think▷"),  # Kimi
    (
        rf"<\|(?:start|begin)_(?:of_)?{_NOUN}\|>",
        rf"<\|end_(?:of_)?{_NOUN}\|>|<\|start_response\|>",
    ),  # Command
    (rf"<\|{_NOUN}\|>", rf"<\|/{_NOUN}\|>|<\|content\|>"),  # Solar
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|channel>|<unused94>", r"<channel\|>|<unused95>"),  # Gemma 4, MedGemma
    (r"<\|channel\|>\s?analysis", r"<\|channel\|>\s?(?:final|commentary)"),  # gpt-oss
    # The same, from a server that strips its tokens.
    (
        r"(?-i:\A\s*+analysis(?![\s:])|assistantanalysis)",
        r"(?-i:assistant(?:final|commentary|\s{1,2}final\b))",
    ),
    (r"\AThinking\.\.\.\n(?=\S)", r"\.\.\.done thinking\."),  # Ollama's command line
    (r"\A## Thinking\n", "## Final Response"),  # HuatuoGPT
)
# Granite and Apriel end their reasoning with words. Their openings are too like ordinary prose to trust.
_ENDS_IN_WORDS = (r"(?-i:Here is my response:)", r"\[begin final response\]")

_OPENS = "|".join(opens for opens, _ in _MARKERS)
_CLOSES = "|".join([*(closes for _, closes in _MARKERS), *_ENDS_IN_WORDS])
# A marker inside a JSON string is the page's text.
_JSON_STRING = r"""[:,\[{]\s*+(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')(?=\s*+[,:\]}])"""
_LANDMARK = re.compile(
    rf"(?P<opens>{_OPENS})|(?P<closes>{_CLOSES})|(?P<fence>```(?:think|thinking|reasoning)\b)|{_JSON_STRING}",
    re.IGNORECASE,
)
_CLOSE, _FENCE = re.compile(_CLOSES, re.IGNORECASE), re.compile("```")
_OPEN_AT_END = re.compile(rf"(?:{_OPENS})(?:thought|<\|message\|>)?\s*\Z", re.IGNORECASE)
# Every marker has one of these, and most replies have none.
_HINT = re.compile(r"[<◁]|\[[A-Za-z/]|```[tr]|analysis|assistant|[Tt]hinking|my response")


def after_reasoning(reply: str) -> str | None:
    """The reply without its reasoning, or None if the reasoning is still open and nothing came before it.

    A closing marker that nothing opened hides all before it: the chat template wrote the opening.
    """
    if not _HINT.search(reply):
        return reply
    kept: list[str] = []
    start = position = 0
    while landmark := _LANDMARK.search(reply, position):
        position = landmark.end()
        if landmark["closes"]:
            kept, start = [], position
        elif landmark["opens"] or landmark["fence"]:
            kept.append(reply[start : landmark.start()])
            close = (_FENCE if landmark["fence"] else _CLOSE).search(reply, position)
            if not close:
                return "".join(kept).strip() or None
            start = position = close.end()
    return "".join([*kept, reply[start:]])


def opened_reasoning(prompt: str) -> str:
    """The marker with which a rendered chat template opens the model's reasoning, if it ends in one."""
    opening = _OPEN_AT_END.search(prompt, max(len(prompt) - 200, 0))
    return opening[0] if opening else ""
