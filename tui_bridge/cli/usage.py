"""Click's own complaints in the user's language.

Click words them through gettext, which wants compiled catalogues and goes by the locale alone. So
its modules are given our two functions instead, and `lng/` is read only once there is a complaint.
"""

from functools import cache
from types import ModuleType
from typing import Any

import click
from click import core, exceptions, formatting, parser, types

from tui_bridge.support.errors import Translator

KEYS = {
    "Usage:": "usage.heading",
    "Try '{command} {option}' for help.": "usage.try_help",
    "Error: {message}": "usage.error",
    "Missing argument": "usage.missing_argument",
    "Missing option": "usage.missing_option",
    "Missing command.": "usage.missing_command",
    "No such option {name!r}.": "usage.no_option",
    "No such command {name!r}.": "usage.no_command",
    "Did you mean {possibility}?": "usage.guess",
    "Got unexpected extra argument ({args})": "usage.extra",
    "Option {name!r} does not take a value.": "usage.takes_no_value",
    "Option {name!r} requires an argument.": "usage.needs_value",
    "Option {name!r} requires {nargs} arguments.": "usage.needs_values",
    "Invalid value: {message}": "usage.bad_value",
    "Invalid value for {param_hint}: {message}": "usage.bad_value_for",
    "Choose from:\n\t{choices}": "usage.choose",
    "{value!r} is not {choice}.": "usage.not_a_choice",
    "{value!r} is not a valid {number_type}.": "usage.not_a_number",
    "{value} is not in the range {range}.": "usage.out_of_range",
    "{name} {filename!r} does not exist.": "usage.no_file",
    "{name} {filename!r} is a file.": "usage.is_file",
    "{name} {filename!r} is a directory.": "usage.is_folder",
    "{name} {filename!r} is not readable.": "usage.unreadable",
}
"""By click's English. A singular serves for its plural, unless that is here too."""


def translate_complaints() -> None:
    for module in (core, exceptions, parser, types):
        _take_over(module)


def show_complaint(error: click.ClickException) -> None:
    _take_over(formatting)  # Only now, as --help shares its heading and stays English.
    error.show()


def say(key: str, /, **values: Any) -> str:
    """For complaints that come before there is a `Console`."""
    return _language()(key, **values)


@cache
def _language() -> Translator:
    from tui_bridge.settings.language import Language
    from tui_bridge.settings.preferences import load_preferences

    return Language(load_preferences(read_only=True).language)


class _Template(str):
    """Click fills it with `format`, and the values choose among our strings."""

    def format(self, *unnamed: object, **values: object) -> str:
        is_whole = "integer" in str(values.get("number_type"))
        return say("usage.not_whole" if is_whole else str(self), **values)


def _translated(english: str) -> str:
    if english not in KEYS:
        return english
    return _Template(KEYS[english]) if "{" in english else say(KEYS[english])


def _counted(singular: str, plural: str, count: int) -> str:
    is_singular = count == 1 or (singular in KEYS and plural not in KEYS)
    return _translated(singular if is_singular else plural)


def _take_over(module: ModuleType) -> None:
    vars(module).update(_=_translated, ngettext=_counted)
