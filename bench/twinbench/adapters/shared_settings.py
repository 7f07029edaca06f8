"""Settings that are given once, by flag or argument, for several adapters."""

from collections.abc import Mapping, Sequence
from typing import Any

from twinbench.adapters.loader import Plugin
from twinbench.errors import InputError
from twinbench.files import plain_key

_WHERE_KEYS_GO = ("base_url", "api_key_env")


def shared_settings(
    settings: Mapping[str, Any] | None, base_url: str | None = None, api_key_env: str | None = None
) -> dict[str, Any]:
    flags = {key: value for key, value in zip(_WHERE_KEYS_GO, (base_url, api_key_env), strict=True) if value}
    return {plain_key(key): value for key, value in (settings or {}).items()} | flags


def distribute(
    shared: Mapping[str, Any], adapters: Sequence[tuple[Plugin, Mapping[str, Any]]], noun: str
) -> list[dict[str, Any]]:
    """Each adapter's own settings, overridden by the shared ones that it has.

    A host or a key that would go to more than one service is refused.
    """
    merged = [dict(own) for _, own in adapters]
    for setting, value in shared.items():
        services = set()
        for (found, own), settings in zip(adapters, merged, strict=True):
            fields = found.settings_model.model_fields
            if any(setting == (field.alias or name) for name, field in fields.items()):
                settings[setting] = value
                services.add(f"{found.service} at {own['base_url']}" if "base_url" in own else found.service)
        if not services:
            raise InputError(f"none of the {noun}s has a setting named {setting}")
        if setting in _WHERE_KEYS_GO and len(services) > 1:
            raise InputError(
                f"--{setting.replace('_', '-')} would apply to {' and '.join(sorted(services))}, so one "
                f"service's key could reach another; set it per {noun}, or run them in turn into one folder"
            )
    return merged
