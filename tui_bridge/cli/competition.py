"""What `deal` does with the key of a set that can be verified."""

from pathlib import Path

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import Target, stacked
from tui_bridge.dealing.verifiable import hash_of, make_key, parse_key
from tui_bridge.formats import read_file_text
from tui_bridge.support.errors import BridgeError, Message

_MOST_BYTES = 1 << 18

key_options = stacked(
    click.option(
        "--new-key",
        type=Target(dir_okay=False),
        help="Deal nothing: write a secret key to this file, and print the hash to publish.",
    ),
    click.option(
        "--key",
        type=click.Path(path_type=Path, readable=False),
        help="Deal the boards that follow from this key file and --public.",
    ),
    click.option(
        "--public",
        metavar="TEXT",
        help="With --key: the session, and a value that nobody knew when the hash was published.",
    ),
    click.option(
        "--hash", "promised", metavar="HEX", help="With --key: refuse a key of another hash."
    ),
)


def tell_new_key(console: Console, path: Path) -> None:
    digest = hash_of(make_key(path))
    text = console.say("competition.new_key", path=str(path), hash=digest)
    console.emit({"file": str(path), "hash": digest}, text)


def checked_key(console: Console, path: Path, promised: str | None) -> str:
    key = parse_key(read_file_text(path, _MOST_BYTES, console.encoding), str(path))
    values = {"hash": hash_of(key)}
    if promised is not None and "".join(promised.lower().split()) != values["hash"]:
        raise BridgeError(Message("competition.other_hash", values, str(path)))
    console.warn(Message("competition.hash", values))
    return key
