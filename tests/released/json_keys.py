"""The JSON keys of every command, as plain data.

At a release, `python -m tests.released.json_keys` writes `json_keys.json` again.
"""

import json
import shlex
import shutil
import tempfile
from pathlib import Path

from tests.commands import run

HERE = Path(__file__).parent
RECORD = HERE / "json_keys.json"
CALLS = [
    "show problems.pbn",
    "solve problems.pbn",
    "table problems.pbn",
    "review problems.pbn",
    "layouts 'N:AQ.2.. .K.9.8 32...A K5.A..' --unknown EW",
    "layouts problems.pbn --fix SJ,S9,S7,S6,S5,S3,HQ,HJ,HT,H9,H7,H6,H4,D7,D6,D5,D4,CT,C9,C8,C6",
    "discard AKQ7.AJ8.KQ9.A7 --samples 10 --exact 0",
    "advise 'N:AQ.2.. .K.9.8 32...A K5.A..' --leader S --declarer S --target 3",
    "suit AQ2 543",
    "deal --north 15-17 --seed 1",
    "deal --north 15-17 --odds",
    "simulate --north-south 30+ --contract '3NT 6NT' --boards 2 --seed 1",
    "simulate --north 15-17 --boards 2 --seed 1",
    "convert problems.pbn -o problems.bts",
    "score 3NT 10 --against 170",
    "score 9D 8 --preferans",
    "movement rate howell.txt --seed 1",
    "movement make --pairs 6 --rounds 5 --seed 1",
    "movement improve howell.txt --runs 1 --seed 1",
    "movement check twice.txt",
    "movement print howell.txt --format csv",
    "movement print howell.txt -o cards.html",
    "movement deal howell.txt --seed 1",
    "compose --cards 4 --count 1 --seed 7",
    "prove problems.pbn",
    "paths",
]
_MOVEMENTS = {
    "howell.txt": "4-1 A  2-3 A\n4-2 B  3-1 B\n4-3 C  1-2 C\n",
    "twice.txt": "1-2 A  3-4 B\n1-2 A  3-4 B\n",
}


def keys_of(call, folder):
    """The path of every key in what a call prints, like `cards.[].seat`."""
    shutil.copy(HERE / "problems.pbn", folder)
    for name, text in _MOVEMENTS.items():
        (Path(folder) / name).write_text(text)
    result = run(*shlex.split(call), "--json", cwd=folder)
    assert result.stdout, f"{call}: {result.stderr}"
    return {path for line in result.stdout.splitlines() for path in _paths(json.loads(line))}


def _paths(value, above=""):
    if isinstance(value, list):
        for item in value:
            yield from _paths(item, f"{above}[].")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield above + key
            yield from _paths(item, f"{above}{key}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record = {call: " ".join(sorted(keys_of(call, scratch))) for call in CALLS}
    RECORD.write_text(json.dumps(record, indent=1) + "\n")
