"""The base of anything that answers requests: extractors, checkers and judges."""

import importlib.util
import inspect
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, get_type_hints

from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from twinbench.adapters.passed_on import PassedOn, may_hold_keys, shown
from twinbench.adapters.prices import FREE, Price, named_price
from twinbench.adapters.reply import Reply
from twinbench.files import InputModel


class Settings(InputModel):
    """Subclass this to give an adapter settings of its own."""

    timeout: PositiveFloat | None = 120
    retries: NonNegativeInt = 5
    concurrency: PositiveInt | None = None
    requests_per_minute: PositiveFloat | None = None
    price: Price | None = None


# These change how requests are delivered, not what is answered, so stored replies outlive them.
_DELIVERY = {*Settings.model_fields, "api_key_env"}


class Lacking(str):
    """A problem that is only something missing, such as a key. A dry run still makes its estimate."""


class Adapter:
    """The base of runners and checkers. Annotate `settings` with a subclass of Settings to extend it."""

    settings: Settings

    kind: ClassVar[str] = "custom"
    """How the board describes it: model, paid API, library, control or custom."""
    target_name: ClassVar[str | None] = None
    """What follows the slash, such as MODEL. None if nothing may."""
    default_target: ClassVar[str] = ""
    requires: ClassVar[tuple[str, ...]] = ()
    """Modules of the `local` extra that it imports."""
    holds_model: ClassVar[bool] = False
    """True if `open` loads a model. Such adapters run one after another, each closed before the next."""
    free: bool = False
    """True if nobody sends a bill. Otherwise a cost that is not stated is unknown."""
    credits_per_request: ClassVar[float | None] = None
    default_concurrency: int = 64
    """The ceiling when the user sets none."""

    def __init__(self, target: str, settings: Settings) -> None:
        self.target = target or self.default_target
        self._written = settings
        self._passed_on = PassedOn(may_hold_keys(settings.model_dump()))
        self.settings = settings.model_copy(update=self._passed_on.filled())

    @classmethod
    def settings_model(cls) -> type[Settings]:
        model: type[Settings] = get_type_hints(cls)["settings"]
        return model

    @property
    def source(self) -> Path | None:
        """The file that errors are traced to."""
        return Path(inspect.getfile(type(self)))

    @property
    def endpoint(self) -> tuple[str, str] | None:
        """The host and the key used there. Adapters on one endpoint share its ceiling."""
        return None

    @property
    def secrets(self) -> tuple[str, ...]:
        """Text that must never be stored or shown."""
        return self._passed_on.secrets()

    @property
    def self_hosted(self) -> bool:
        """True of a server that may be a laptop's, which slows down where a service would refuse."""
        return False

    def shown_settings(self, **options: Any) -> dict[str, Any]:
        """The settings as they may be stored and printed. `options` are those of `model_dump`."""
        written = self._written.model_dump(mode="json", by_alias=True, **options)
        return written | shown(may_hold_keys(written))

    @cached_property
    def price(self) -> Price | None:
        return self.settings.price or self.list_price()

    def price_of(self, reply: Reply) -> Price | None:
        """A user's code may call any host, so the model that it names is all that there is to go by."""
        if self.price is None and self.kind == "custom" and isinstance(reply.model, str):
            return named_price(reply.model)
        return self.price

    def list_price(self) -> Price | None:
        return FREE if self.free else None

    def usage(self, prompt: str, *, at_most: bool) -> Reply:
        """What a request is likely to use, or the most that it can."""
        return Reply(credits=self.credits_per_request)

    def settled(self) -> dict[str, Any]:
        """What became of the settings that were left open, such as a model's revision."""
        return {}

    def identity(self) -> dict[str, Any]:
        """The settings that can change an answer. A reply is reused only under the same ones."""
        written = self._written.model_dump(mode="json", by_alias=True, exclude=_DELIVERY)
        choices = self._passed_on.choices()
        return written | ({"${}": choices} if choices else {}) | self.settled()

    def problem(self) -> str | None:
        """Why it cannot run here, found without sending anything."""
        if unset := self._passed_on.unset():
            return Lacking(f"needs the environment variable {' and '.join(unset)}")
        if all(importlib.util.find_spec(module) for module in self.requires):
            return None
        return Lacking('needs the local extra: run pip install ".[local]" in a clone, or make install-local')

    def install(self) -> None:
        """Fetch what it needs. Called once the cost is approved, and only if there is something to send."""

    def libraries(self) -> dict[str, str]:
        """The versions in an environment of its own, if it has one."""
        return {}

    async def open(self) -> None:
        """Get ready. Called once, and only if there is something to send."""

    async def close(self) -> None:
        """Release what `open` took."""
