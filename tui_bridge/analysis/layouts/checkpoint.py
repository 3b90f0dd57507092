"""Keeping the ledger of a run on disk, in a file named after the question that it answers."""

import base64
import hashlib
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tui_bridge.analysis.layouts.ledger import Ledger
from tui_bridge.analysis.layouts.parts import Part, Solved
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.folders import data_folder
from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE, NewerVersionError, Store

VERSION = 1
_SAVE_EVERY_SECONDS = 5
# A finished run that took longer than this is worth keeping, to show or export again.
_WORTH_KEEPING_SECONDS = 60


def checkpoint_folder() -> Path:
    """Where the app and the command keep checkpoints, so that each can resume the other's run."""
    return data_folder() / "checkpoints"


class Checkpoint:
    """With no folder it keeps nothing. A fault never ends the run: it is added to `notices`."""

    def __init__(self, folder: Path | None, parts: Sequence[Part]) -> None:
        self.notices: list[Message] = []
        self._parts = {part.name: part for part in parts}
        self._question = _fingerprint(parts)
        self._path = folder and folder / f"layouts-{self._question[:24]}.json"
        self._saved_at = time.monotonic()

    def load(self) -> Ledger | None:
        if not self._path:
            return None
        try:
            if stored := Store(self._path, VERSION).read():
                return self._ledger(stored)
        except NewerVersionError:
            self.notices.append(Message("layouts.newer_checkpoint", file=str(self._path)))
            self._path = None
        except (OSError, zlib.error, *SIGNS_OF_DAMAGE):
            self.notices.append(Message("layouts.damaged_checkpoint", file=str(self._path)))
        return None

    def save_if_due(self, ledger: Ledger) -> None:
        if time.monotonic() - self._saved_at >= _SAVE_EVERY_SECONDS:
            self._save(ledger)

    def close(self, ledger: Ledger) -> None:
        """Save what there is to resume, or remove the checkpoint of a short run that is over."""
        if len(ledger.solved) == len(self._parts) and ledger.seconds < _WORTH_KEEPING_SECONDS:
            if self._path:
                with suppress(OSError):
                    self._path.unlink()
        elif ledger.sample or ledger.solved:
            self._save(ledger)

    def _save(self, ledger: Ledger) -> None:
        if not self._path:
            return
        stored = {
            "question": self._question,
            "seed": ledger.seed,
            "seconds": ledger.seconds,
            "sample": ledger.sample,
            "solved": {n: base64.b64encode(s.packed).decode() for n, s in ledger.solved.items()},
        }
        try:
            Store(self._path, VERSION).write(stored)
        except BridgeError as error:
            self.notices.append(Message("layouts.no_checkpoint", {"cause": error.message}))
            self._path = None
        self._saved_at = time.monotonic()

    def _ledger(self, stored: Any) -> Ledger:
        """Raises `ValueError` or `KeyError` unless all that is stored fits the parts."""
        if stored["question"] != self._question:
            raise ValueError
        ledger = Ledger(int(stored["seed"]), seconds=float(stored["seconds"]))
        for name, tricks in stored["sample"]:
            if tricks not in range(self._parts[name].spread.position.deal.size + 1):
                raise ValueError
            ledger.sample.append((name, int(tricks)))
        for name, text in stored["solved"].items():
            ledger.solved[name] = Solved(name, base64.b64decode(text))
            if sum(ledger.solved[name].counts) != self._parts[name].size:
                raise ValueError
        return ledger


def _fingerprint(parts: Sequence[Part]) -> str:
    """It covers the layouts that the conditions leave, however those were worded."""
    spread = parts[0].spread
    start = spread.position
    facts = (start.deal, start.strain, start.declarer, start.opening_leader, spread.first)
    digest = hashlib.sha256(" ".join(map(str, (*facts, spread.second, *start.played))).encode())
    for part in parts:
        digest.update(part.name.encode() + part.packed_mask)
    return digest.hexdigest()
