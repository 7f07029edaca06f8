"""Finds exactly which weights a model's name stands for."""

import hashlib
import re
from pathlib import Path

_CONFIG = "config.json"
_MODEL_FILES = {".bin", ".jinja", ".json", ".model", ".safetensors", ".txt"}


def model_folder(name: str) -> Path | None:
    """None for a name on the Hub."""
    path = Path(name).expanduser() if name.startswith("~/") else Path(name)
    return path if path.is_dir() or name.startswith((".", "/", "~")) else None


def exact_revision(name: str, asked: str | None) -> str:
    """A commit on the Hub, or a digest of a folder's files. Raises OSError or ValueError if there is none."""
    if folder := model_folder(name):
        if asked:
            raise ValueError("a folder has no revisions to choose from")
        return _digest(folder)
    if asked and re.fullmatch("[0-9a-f]{40}", asked):
        return asked
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # A model that was downloaded stays as it is, so that a run can be resumed after its authors change it.
    cached = None if asked else try_to_load_from_cache(name, _CONFIG)
    config = cached if isinstance(cached, str) else hf_hub_download(name, _CONFIG, revision=asked)
    return Path(config).parent.name


def _digest(folder: Path) -> str:
    """Of names, sizes and times, since reading gigabytes would hold up every dry run."""
    if not folder.is_dir():
        raise ValueError("there is no such folder")
    files = [(file.name, file.stat()) for file in sorted(folder.iterdir()) if file.suffix in _MODEL_FILES]
    facts = [(name, status.st_size, status.st_mtime_ns) for name, status in files]
    return f"files-{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}"
