"""The shipped languages are complete, and the code asks them only for what they have."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import tui_bridge
from tui_bridge.settings.catalogue import files_of, flattened, read_table
from tui_bridge.settings.language import fields_in, strings_of
from tui_bridge.ui.input.registry import all_actions

FORMS = ("one", "few", "many", "other")
PLURALS = {"english": {"one", "other"}, "italian": {"one", "other"}, "russian": set(FORMS)}
SPEAKER = re.compile(r"_?(tr|say|translate)|Message|\w+Error")
KEY = re.compile(r"[a-z_]+\.[\w.]*")


@cache
def entries(language):
    """For each key, its plural forms (or "" alone) with their fields."""
    strings, found = strings_of(language), {}
    for key, text in strings.items():
        stem, _, form = key.rpartition(".")
        if key.startswith("in_") or (form.isdecimal() and f"{stem}.one" in strings):
            continue  # A game's own words, and numbers said as words, are each language's affair.
        is_plural = form in FORMS and f"{stem}.one" in strings and f"{stem}.other" in strings
        found.setdefault(stem if is_plural else key, {})[form * is_plural] = fields_in(text)
    return found


def fields(forms):
    return frozenset().union(*forms.values())


def keys_named(argument):
    """Each key that an expression may be, and whether it is only the start of one."""
    match argument:
        case ast.Constant(value=str(key)) if KEY.fullmatch(key):
            yield key, False
        case ast.JoinedStr(values=[ast.Constant(value=start), *_]) if KEY.fullmatch(start):
            yield start, True
        case ast.IfExp(body=first, orelse=second):
            yield from (*keys_named(first), *keys_named(second))


def values_given(call, speaker):
    """The names of the values, or None if they cannot be told from the source."""
    if speaker != "Message":
        names = [keyword.arg for keyword in call.keywords]
    elif len(call.args) > 1 and isinstance(call.args[1], ast.Dict):
        names = [getattr(key, "value", None) for key in call.args[1].keys]
    else:
        names = [None] if len(call.args) > 1 or call.keywords else []
    return None if None in names else set(names)


def faults_in(source):
    english = entries("english")
    for call in ast.walk(ast.parse(source)):
        if not (isinstance(call, ast.Call) and call.args):
            continue
        speaker = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        for key, is_start in keys_named(call.args[0]) if SPEAKER.fullmatch(speaker) else ():
            given = values_given(call, speaker)
            if is_start:
                if not any(known.startswith(key) for known in english):
                    yield f"no key starts with {key}"
            elif key not in english:
                yield f"no key {key}"
            elif given is not None and not fields(english[key]) <= given:
                yield f"{key} is not given all its values"


@pytest.mark.parametrize("language", PLURALS)
def test_reading_by_topic_gives_what_the_whole_file_holds(language):
    assert dict(strings_of(language)) == flattened(read_table(files_of("lng", language)[0]))


@pytest.mark.parametrize("language", PLURALS)
def test_a_language_is_complete(language):
    faults = []
    strings_of(language, faults)
    assert not faults
    english, own = entries("english"), entries(language)
    assert sorted(own.keys() ^ english.keys()) == []
    assert [key for key in own if fields(own[key]) != fields(english[key])] == []
    assert [key for key in own if set(own[key]) not in ({""}, PLURALS[language])] == []


@pytest.mark.parametrize("language", PLURALS)
def test_a_games_own_word_stands_for_a_common_one(language):
    strings = strings_of(language)
    own = {key: key.removeprefix("in_preferans.") for key in strings if key.startswith("in_")}
    assert [key for key in own if fields_in(strings[key]) != fields_in(strings[own[key]])] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [("russian", "защитник|ИМП|задержка"), ("italian", "rifiut|cade di|giocante|licitazione")],
)
def test_one_thing_has_one_name(language, words):
    assert [key for key, text in strings_of(language).items() if re.search(words, text)] == []


def test_the_code_names_only_keys_that_exist_and_gives_them_their_values():
    sources = Path(tui_bridge.__file__).parent.rglob("*.py")
    assert [(p.name, fault) for p in sources for fault in faults_in(p.read_text("utf-8"))] == []


def test_the_scan_finds_each_kind_of_fault():
    source = 'tr("common.yess"); Message("common.board"); self.say(f"seats.{x}"); tr("common.no")'
    assert len(list(faults_in(source))) == 3


def test_every_action_has_a_title_and_a_heading():
    wanted = {f"keys.{name}" for a in all_actions() for name in (a.id, f"{a.group}.group")}
    assert sorted(wanted - entries("english").keys()) == []
