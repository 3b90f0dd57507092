"""Small problems, so that the table's solver has little to do."""

from tui_bridge.formats import write_file
from tui_bridge.game import Deal, Problem, Seat, Strain

ENDING = Deal.parse("N:AJ.K.. KQ.A.. 2.2..A ..432.")


def boards(*numbers, **fields):
    return [
        Problem(ENDING, n, strain=Strain.NO_TRUMP, leader=Seat.SOUTH, **fields) for n in numbers
    ]


def board_file(path, *numbers, format=None, **fields):
    write_file(path, boards(*numbers, **fields), format)
    return path


def numbers(items):
    return [getattr(item, "problem", item).board for item in items]
