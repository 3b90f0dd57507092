"""Seeds. Each piece of work derives its own, so that no result depends on the order of work."""

import hashlib
import secrets


def fresh_seed() -> int:
    return secrets.randbits(128)


def derived(seed: int, *path: object) -> int:
    """An independent seed of 256 bits for the work named by `path`."""
    return int.from_bytes(hashlib.sha256(repr((seed, *path)).encode()).digest())
