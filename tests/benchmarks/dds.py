"""DDS 2.9, through endplay, on one thread and in our terms."""

from endplay import _dds
from endplay.dds import calc_dd_table, solve_all_boards, solve_board
from endplay.dds.solve import SolveMode
from endplay.types import Deal, Denom, Player

from tui_bridge.game import BRIDGE, SEATS, Card, Suit

_dds.SetMaxThreads(1)


def table(deal):
    """Declarer's tricks by declarer and strain."""
    found = calc_dd_table(Deal(str(deal)))
    return {(s, t): found[Denom(int(t)), Player(int(s))] for s in SEATS for t in BRIDGE.strains}


def card_values(position):
    """North-South's tricks in all after each legal card."""
    return _by_card(position, solve_board(_board(position)))


def batch(positions):
    """The one call that solves up to 200 positions, and a function that reads its answer."""
    boards = [_board(position) for position in positions]
    return lambda: solve_all_boards(boards), lambda solved: list(map(_by_card, positions, solved))


def tricks(position):
    """The result alone, which is the least work that DDS can be asked for."""
    _, best = next(iter(solve_board(_board(position), SolveMode.OptimalOne)))
    return _counted(position, best)


def _by_card(position, solved):
    return {
        Card.parse(f"{Suit(int(card.suit))}{card.rank.abbr}"): _counted(position, tricks)
        for card, tricks in solved
    }


def _board(position):
    board = Deal(str(position.remaining_deal()))
    board.trump, board.first = Denom(int(position.strain)), Player(int(position.leader))
    for _, card in position.trick:
        board.play(str(card))
    return board


def _counted(position, movers):
    ours = position.to_play.is_north_south
    return position.tricks_won + (movers if ours else position.tricks_left - movers)
