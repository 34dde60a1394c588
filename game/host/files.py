"""What both hosts agree on about the files that players hand over and take away."""

import unicodedata

from game.core.message import figure, say
from game.host.base import Notice

MAX_FILE_BYTES = 32_000_000
_MAX_STEM_BYTES = 120
_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


def safe_name(name: str) -> str:
    """A name that every system accepts, and that cannot leave its folder. Letters of any script stay."""
    unsafe = {"Cc", "Cf", "Cs", "Zl", "Zp"}
    plain = "".join("-" if c in '<>:"/\\|?*' or unicodedata.category(c) in unsafe else c for c in name)
    stem, dot, suffix = plain.rpartition(".")
    if not (dot and suffix.isalnum() and len(suffix) <= 8):
        stem, dot, suffix = plain, "", ""
    stem = stem.encode()[:_MAX_STEM_BYTES].decode(errors="ignore").strip(" .-") or "dice-pavilion"
    if stem.partition(".")[0].strip().lower() in _DEVICES:
        stem = "_" + stem
    return stem + dot + suffix


def too_large(name: str) -> Notice:
    limit = figure(MAX_FILE_BYTES // 1_000_000)
    return Notice(say("{file} is too large to open: the limit is {limit} MB.", file=name, limit=limit))
