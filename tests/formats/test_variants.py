"""Files as people save, type and damage them."""

import codecs
import io
import random
import re
import zipfile
from dataclasses import replace

import pytest

from tests.formats import made_up
from tests.formats.bts.test_bts import binary_file
from tests.formats.samples import BTS, DEAL, PBN, PLAY, SAMPLES, one, read, shown
from tui_bridge.formats import FORMATS, decode, read_text, to_bytes
from tui_bridge.formats.decoding import decode_blocks
from tui_bridge.game import Deal
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError

VARIANTS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "stray cr": lambda text: text.replace("\n", "\r\r\n"),
    "end-of-file mark": lambda text: text + "\x1a",
    "colour codes": lambda text: "\x1b[1m" + text.replace("\n", "\x1b[0m\n\x1b[32m"),
    "stray nul": lambda text: text.replace("\n", "\0\n", 1),
    "no last line end": str.rstrip,
    "lower case": str.lower,
    "upper case": str.upper,
    "tens": lambda text: re.sub(r"(?<![Nn])T(?=[\d ]|$)|t(?=\d)", "10", text, flags=re.M),
    "title": lambda text: "Tuesday; boards 1-24 [draft]\nPlayed at the club\n\n" + text,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: "  " + text.replace("\n", "\n  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_gives_the_same_board(name):
    keys = ("deal", "board", "contract", "declarer", "leader", "play")
    play = [] if name == "diagram" else PLAY
    assert shown(SAMPLES[name], *keys) == (DEAL, 7, "3NT", "S", "W", play)
    assert next(read_text(SAMPLES[name])).format == name


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_reads_like_the_clean_file(variant):
    keys = ("deal", "board", "dealer", "vulnerable", "contract", "declarer", "auction", "play")
    for name, text in SAMPLES.items():
        assert shown(VARIANTS[variant](text), *keys) == shown(text, *keys), name


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("Сыграйте 6 пик, а не мизер", "cp1251"),
        ("Ход", "cp1251"),
        ("Tournoi d’été à Paris", "cp1252"),
        ("è così", "cp1252"),
        ("Größe Übung", "cp1252"),
        ("Мизер è così", "utf-8"),
    ],
)
def test_the_code_page_is_told_by_the_words(comment, encoding):
    assert one(BTS.replace("Count.", comment).encode(encoding)).comment == comment


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "cp1251") for name in ("Иванов", "Юг", "Ёлкин", "Кубок России")]
    + [(name, "cp1252") for name in ("Müller", "José", "Åse", "Città", "è", "South’s")]
    + [(name, "utf-8") for name in ("è", "Я", "♠", "½")],
)
def test_one_name_tells_the_encoding_however_far_in_it_stands(name, encoding):
    text = PBN * 3 + f'[West "{name}"]\n'
    data = text.encode(encoding)
    assert decode(data) == text
    assert "".join(decode_blocks([PBN.encode()] * 3 + [data])) == PBN * 3 + text


def test_what_we_write_reads_back_whatever_its_letters():
    chance = random.Random(1)
    for _ in range(200):
        letters = chance.choice(["abèéìüß’½", "abЯиюёЖ№", "aèЯ♠ł"])
        problem = replace(
            one(BTS), comment="".join(chance.choices(letters, k=chance.randint(1, 6)))
        )
        for format in ("bts", "pbn"):
            assert one(to_bytes([problem], format)[0]).comment == problem.comment


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_chunks_may_end_anywhere(encoding):
    data = "Пики ♠\r\nи червы\r\r\n\rконец".encode(encoding)
    for size in range(2, 9):
        chunks = [data[n : n + size] for n in range(0, len(data), size)]
        assert "".join(decode_blocks(chunks)) == decode(data) == "Пики ♠\nи червы\n\nконец"


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        span = chance.choice([1, 1, 2, 8, 60])
        data[at : at + chance.choice([0, span])] = chance.choice(
            [b"", data[other : other + span], chance.randbytes(1), chance.choice(ODD).encode()]
        )
    return bytes(data[: chance.choice([None, None, None, chance.randrange(len(data) + 1)])])


ODD = [*'[]{}|"\\#%;*-=?!$^,.: \n()&²ßİſ٣', "\n\n", "9" * 5000, "misere", "Pass", "%7C"]


def test_a_damaged_file_gives_sound_problems_or_messages(rounds=150):
    chance, say = random.Random(3), Language()
    problems = [made_up.table_record(chance), made_up.study(chance), made_up.study(chance)]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("a.pbn", PBN)
    files = [text.encode() for text in SAMPLES.values()]
    files += [to_bytes(problems, name)[0] for name in FORMATS]
    files += [binary_file(Deal.parse(DEAL)), archive.getvalue()]
    for data in files * rounds:
        found, faults = read(mutated(data, chance))
        assert found or faults
        assert all(say.tell(fault) for fault in faults)
        for problem in found:
            problem.check()
        try:
            to_bytes(found, chance.choice(list(FORMATS)))
        except BridgeError as error:
            assert error.message.key == "formats.nothing_fits"
