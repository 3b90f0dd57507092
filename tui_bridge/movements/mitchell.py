"""Mitchells: North-South stay, East-West move up a table and the boards move down."""

from tui_bridge.movements.movement import Meeting, Movement, set_names


def mitchell(tables: int, rounds: int) -> Movement:
    """North-South have their table's number, and East-West start with it plus the table count.

    With an even number of tables, East-West would meet their first boards again half way. They
    skip a table there; or, to play every round, the first and last tables share (a relay) and
    one set rests on a stand in the middle of the room.
    """
    names, middle = set_names(tables), tables // 2
    has_relay = tables % 2 == 0 and rounds == tables
    has_skip = tables % 2 == 0 and not has_relay

    def meeting(table: int, number: int) -> Meeting:
        moves = number + (has_skip and number >= middle)
        board_set = table + number + (has_relay and table >= middle)
        return Meeting(table + 1, tables + (table - moves) % tables + 1, names[board_set % tables])

    return Movement.of(
        [meeting(table, number) for table in range(tables)] for number in range(rounds)
    )
