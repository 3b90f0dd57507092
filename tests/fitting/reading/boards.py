"""The boards as arrays. Seats are counted clockwise from declarer."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from tests.experts import expert_boards
from tui_bridge.play.reading.auction_facts import auction_facts

_RAREST_PHRASE = 120
_ONE_WITHOUT_AUCTION_IN = 10


class Boards(NamedTuple):
    hands: np.ndarray
    terms: np.ndarray
    """Trump, level, and whether doubled."""
    seats: np.ndarray
    cards: np.ndarray
    played: np.ndarray
    phrases: np.ndarray
    facts: np.ndarray
    """Four times a phrase's number, plus its seat. The boards' facts stand end to end."""
    starts: np.ndarray


def read_boards(path, most=None):
    """One board in ten loses its auction, so that the networks learn to do without."""
    hands, terms, plays, facts, numbers = [], [], [], [], {}
    for number, board in enumerate(expert_boards(path, most)):
        contract, declarer = board.contract, board.declarer
        auction = board.auction if number % _ONE_WITHOUT_AUCTION_IN else None
        hands.append([board.deal[declarer.turned(steps)].bits for steps in range(4)])
        terms.append((contract.strain, contract.level, min(contract.doubles, 1)))
        plays.append(board.play)
        told = auction_facts(auction, contract, declarer, board.vulnerable)
        facts.append(
            [4 * numbers.setdefault(p, len(numbers)) + (s - declarer) % 4 for p, s in told]
        )
    hands, cards = np.array(hands), np.zeros((len(plays), 53), np.int8)
    for row, play in zip(cards, plays, strict=True):
        row[: len(play)] = play
    seats = sum(seat * ((hands[:, seat, None] >> cards) & 1) for seat in range(4)).astype(np.int8)
    played = np.array([len(play) for play in plays])
    return Boards(hands, np.array(terms), seats, cards, played, *_common(list(numbers), facts))


def _common(phrases, facts):
    """Without the phrases that are too rare to learn."""
    uses = Counter(fact >> 2 for told in facts for fact in told)
    kept = [n for n, p in enumerate(phrases) if uses[n] >= _RAREST_PHRASE or "only known" in p]
    place = {number: 4 * new for new, number in enumerate(kept)}
    facts = [[place[f >> 2] + f % 4 for f in told if f >> 2 in place] for told in facts]
    starts = np.cumsum([0, *map(len, facts)])
    return np.array([phrases[n] for n in kept]), np.concatenate(facts).astype(np.int32), starts
