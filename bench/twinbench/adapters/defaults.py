"""Our own default parameters give way to a model that refuses them. What the user set never does."""

import re
from collections.abc import Mapping
from typing import Any

from twinbench.adapters.chat import ChatSettings

_FEWEST_TOKENS = 256
_OLD_NAME = re.compile("unsupported|not supported", re.IGNORECASE)
_TOO_MANY_TOKENS = re.compile(
    r"max_?(completion_|new_|output_?)?tokens.{0,160}"
    r"(too (large|high)|exceed|at most|less than|<=|maximum|range)"
    r"|(exceeds?|maximum) .{0,40}(context|output tokens|model limit)",
    re.IGNORECASE | re.DOTALL,
)
_TEMPERATURE = re.compile("temperature|requested parameters", re.IGNORECASE)


class Defaults:
    def __init__(self, settings: ChatSettings) -> None:
        self._set_by_user = settings.model_fields_set
        self.refuses_temperature = False
        self._wants_new_name = False
        # A context has less room after a longer prompt. What worked is kept for prompts of about that size.
        self._room_by_size: dict[int, int] = {}
        self._room_on_trial: dict[str, int] = {}

    def applied(self, parameters: Mapping[str, Any], prompt: str) -> dict[str, Any]:
        """The parameters as this model will take them."""
        sent = dict(parameters)
        if self.refuses_temperature:
            sent.pop("temperature", None)
        room = self._room_on_trial.get(prompt) or self._room_by_size.get(len(prompt).bit_length())
        limit = sent.pop("max_tokens")
        return {"max_completion_tokens" if self._wants_new_name else "max_tokens": room or limit, **sent}

    def accepted(self, prompt: str) -> None:
        if room := self._room_on_trial.pop(prompt, None):
            self._room_by_size[len(prompt).bit_length()] = room

    def give_way(self, complaint: str, sent: Mapping[str, Any], prompt: str) -> bool:
        """True if the request is worth sending again, changed."""
        is_unsupported = "max_tokens" in complaint and _OLD_NAME.search(complaint)
        if "max_tokens" in sent and is_unsupported and not _TOO_MANY_TOKENS.search(complaint):
            self._wants_new_name = True
            return True
        if self._is_ours("temperature") and "temperature" in sent and _TEMPERATURE.search(complaint):
            self.refuses_temperature = True
            return True
        # Servers word the limit in many ways, and a refusal costs nothing, so it is found by halving.
        half = (sent.get("max_tokens") or sent.get("max_completion_tokens", 0)) // 2
        if self._is_ours("max_tokens") and half >= _FEWEST_TOKENS and _TOO_MANY_TOKENS.search(complaint):
            self._room_on_trial[prompt] = half
            return True
        self._room_on_trial.pop(prompt, None)
        return False

    def _is_ours(self, setting: str) -> bool:
        return setting not in self._set_by_user
