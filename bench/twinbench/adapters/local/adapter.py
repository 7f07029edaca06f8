"""The base of an adapter whose model runs in this process."""

from functools import cached_property
from typing import Any

import pydantic

from twinbench.adapters.adapter import Adapter, Settings
from twinbench.adapters.local.models import cannot_load
from twinbench.adapters.local.number_formats import NumberFormat, fastest_format
from twinbench.adapters.local.revisions import exact_revision
from twinbench.adapters.reply import Stop


class LocalModelSettings(Settings):
    timeout: pydantic.PositiveFloat | None = None
    dtype: NumberFormat = "auto"
    """The number format to compute in. It can change a reply."""
    revision: str | None = None
    """A commit, tag or branch on the Hub. By default, the one already downloaded, or else the latest."""


class LocalModel(Adapter):
    """`target` names the model. Load it with `weights`, so that what runs is what the run records."""

    settings: LocalModelSettings

    requires = ("torch", "transformers")
    holds_model = True
    free = True

    def fastest_format(self) -> str:
        return fastest_format()

    @cached_property
    def _found(self) -> dict[str, str] | Stop:
        try:
            revision = exact_revision(self.target, self.settings.revision)
        except (OSError, ValueError) as error:
            return cannot_load(self.target, error)
        dtype = self.settings.dtype
        return {"revision": revision, "dtype": self.fastest_format() if dtype == "auto" else dtype}

    def settled(self) -> dict[str, Any]:
        # A model that cannot be found stops when it is opened, and the others in its run go on.
        return {} if self.problem() or isinstance(self._found, Stop) else self._found

    @property
    def weights(self) -> dict[str, Any]:
        """The `revision` and `dtype` to load."""
        if isinstance(self._found, Stop):
            raise self._found
        return self._found
