"""Plain records are taken whole. They must read as they do move by move, faults and all."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.formats import made_up
from tui_bridge.formats import read_text, to_text, with_trick_table
from tui_bridge.formats.lin import deal as lin_deal
from tui_bridge.formats.lin import moves as lin_moves
from tui_bridge.formats.lin import reader as lin_reader
from tui_bridge.formats.lin import scanner as lin_scanner
from tui_bridge.formats.pbn import reader, scanner
from tui_bridge.formats.record import Record
from tui_bridge.game import BRIDGE, SEATS

PBN_SLIPS = [
    *("", " ", "{", "}", "{a}", "; a", "% a", "*", "AP", "Pass", "X", "- - - -", "N NT 9"),
    *('[Event "#"]', '[Site "##Bern"]', '[Room " Open"]', '[Room "?"]', '[Note "1:a"]'),
    *('[Board "07"]', '[board "7a"]', '[Result "13"]', '[Result "NS 9"]', '[Declarer "N"]'),
    *('[Contract "Pass"]', '[Contract "8S"]', '[Contract "NT"]', '[Dealer "-"]', '[Play "N"]'),
    *('[Hidden "N"]', '[Vulnerable "0"]', '[Auction "S"]', '[Deal "?"]'),
]
LIN_SLIPS = [
    *("pc|SA|", "pc|h2|", "pc|S|", "mb|p|", "mb|d|", "mb|1C|", "mb|p!|", "an|a|", "up|1|", "ub|2|"),
    *("mc|7|", "nt|a|", "nt|^ba|", "wt|N|", "qx|c2|", "pn|a,b,c,d|", "%% a|", "a|", "\n"),
]


@cache
def boards():
    chance = random.Random(1)
    played = [made_up.bare_table_record(chance) for _ in range(30)]
    tricks = {seat: dict.fromkeys(BRIDGE.strains, 7) for seat in SEATS}
    played[::5] = [with_trick_table(problem, tricks, 100) for problem in played[::5]]
    return [replace(problem, board=number) for number, problem in enumerate(played, 1)]


def spoiled(parts, slips, chance):
    for _ in range(chance.randint(1, 3)):
        one, other = chance.sample(range(len(parts)), 2)
        slip = chance.choice(slips)
        match chance.randrange(5):
            case 0:
                del parts[one]
            case 1:
                parts.insert(one, slip)
            case 2:
                parts[one], parts[other] = parts[other], parts[one]
            case 3:
                parts[one] = " ".join(reversed(parts[one].split()))
            case 4 if slip.startswith("["):
                parts = [slip if p.split()[:1] == slip.split()[:1] else p for p in parts]
    return parts


def spoiled_texts(format, chance):
    for start in range(len(boards()) - 4):
        text = to_text(boards()[start : start + 4], format)[0]
        for _ in range(6):
            if format == "pbn":
                yield "\n".join(spoiled(text.split("\n"), PBN_SLIPS, chance))
            else:
                yield "".join(spoiled(re.findall(r"[^|]*\|[^|]*\|", text), LIN_SLIPS, chance))


def findings(text):
    return [
        (found, getattr(getattr(found, "problem", 0), "layout", 0)) for found in read_text(text)
    ]


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_spoiled_records_read_as_they_do_move_by_move(format, monkeypatch):
    texts = list(spoiled_texts(format, random.Random(2)))
    quickly = list(map(findings, texts))
    for owner, short_cut in [
        (scanner, "bare_game"),
        (Record, "set_play"),
        (lin_scanner, "_USUAL_PAIR"),
        (lin_deal, "_USUAL"),
        (lin_reader, "bare_problem"),
        (lin_moves, "legal_auction"),
        (lin_moves, "ARE_BARE_CALLS"),
        (lin_moves, "ARE_BARE_CARDS"),
    ]:
        monkeypatch.setattr(owner, short_cut, lambda *_: None)
    for text, found in zip(texts, quickly, strict=True):
        assert found == findings(text), text


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_no_card_of_a_sound_file_is_read_alone(format, monkeypatch):
    monkeypatch.delattr(Record, "add_card")
    read = [entry.problem for entry in read_text(to_text(boards(), format)[0])]
    assert [(p.auction, p.play) for p in read] == [(p.auction, p.play) for p in boards()]


def test_only_the_first_and_the_last_of_our_own_games_are_scanned(monkeypatch):
    lines, read_record = [], reader.read_record

    def noted(line, fill):
        lines.append(line)
        return read_record(line, fill)

    monkeypatch.setattr(reader, "read_record", noted)
    played = [problem for problem in boards() if problem.declarer]
    entries = list(read_text(to_text(played, "pbn")[0]))
    assert lines == [entries[0].line, entries[-1].line]
