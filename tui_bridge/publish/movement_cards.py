"""What the master sheet, the table cards and the guide cards say."""

from collections.abc import Sequence

from tui_bridge.movements.check import listed, notices
from tui_bridge.movements.evening import Evening
from tui_bridge.movements.movement import Place, boards_named
from tui_bridge.movements.room import ByeStand
from tui_bridge.publish.movement_report import size_line
from tui_bridge.publish.sheet import Sheet
from tui_bridge.support.errors import Translator

_TABLES_A_SHEET = 7
_SHARED, _SWITCHED = "*", "†"


def master_sheets(evening: Evening, say: Translator) -> list[Sheet]:
    """Every round at every table, in as many sheets as the tables need."""
    movement = evening.movement
    named = [name for name in movement.board_sets if boards_named(name) != evening.boards(name)]
    key = ", ".join(f"{name}: {_boards(evening, name)}" for name in named)
    notes = [
        say("movement.card.master_note", size=size_line(movement, say), boards=evening.board_count),
        *([say("movement.card.set_key", key=key)] if key else []),
        *_switch_notes(evening, say),
        *(_stand_note(evening, stand, say) for stand in evening.stands),
        *(say(notice.key, **notice.values) for notice in notices(movement)),
    ]
    sheets = []
    for first in range(0, movement.table_count, _TABLES_A_SHEET):
        tables = range(first, min(first + _TABLES_A_SHEET, movement.table_count))
        header = [say("movement.card.table_number", table=table + 1) for table in tables]
        rows = [
            [str(number), *(_cell(evening, Place(number, table + 1)) for table in tables)]
            for number in range(1, len(movement.rounds) + 1)
        ]
        is_last = tables.stop == movement.table_count
        header.insert(0, say("movement.card.round"))
        sheets.append(Sheet(say("movement.card.master"), header, rows, notes if is_last else ()))
    return sheets


def table_cards(evening: Evening, say: Translator) -> list[Sheet]:
    return [table_card(evening, table, say) for table in evening.tables]


def guide_cards(evening: Evening, say: Translator) -> list[Sheet]:
    return [guide_card(evening, pair, say) for pair in evening.movement.pairs]


def table_card(evening: Evening, table: int, say: Translator) -> Sheet:
    movement = evening.movement
    sides = [_side(True, say), _side(False, say)]
    header = [say("movement.card.round"), *sides, say("movement.card.boards")]
    header += [say("movement.card.side_next", side=side) for side in sides]
    header.append(say("movement.card.boards_next"))
    places = [Place(number, table) for number in range(1, len(movement.rounds) + 1)]
    rows = [
        _table_row(evening, place, say)
        if place in movement.played
        else [str(place.round), "–", "–", "–", "", "", ""]
        for place in places
    ]
    notes = _marks_explained(evening, [place for place in places if place in movement.played], say)
    for stand in evening.stands:
        if table in stand.fed_by + stand.feeds:
            notes.append(_stand_note(evening, stand, say))
    return Sheet(say("movement.card.table_number", table=table), header, rows, notes)


def guide_card(evening: Evening, pair: int, say: Translator) -> Sheet:
    columns = ("round", "table", "direction", "opponents", "boards")
    rows, places = [], []
    for number in range(1, len(evening.movement.rounds) + 1):
        if seating := evening.seating(pair, number):
            place, is_north_south, opponents = seating
            where = [str(place.table), _side(is_north_south, say), str(opponents)]
            rows.append([_round(evening, place), *where, _boards_at(evening, place)])
            places.append(place)
        else:
            rows.append([str(number), "–", "–", "–", say("movement.card.sit_out")])
    return Sheet(
        say("movement.card.pair_number", pair=pair),
        [say(f"movement.card.{column}") for column in columns],
        rows,
        _marks_explained(evening, places, say),
    )


def _cell(evening: Evening, place: Place) -> str:
    """A set's number is bracketed, lest it be read as a pair's."""
    if place not in evening.movement:
        return ""
    meeting = evening.movement[place]
    if meeting.board_set.isdecimal():
        meeting = meeting._replace(board_set=f"({meeting.board_set})")
    return meeting.unpadded + _SWITCHED * (place in evening.switches)


def _round(evening: Evening, place: Place) -> str:
    return str(place.round) + _SWITCHED * (place in evening.switches)


def _table_row(evening: Evening, place: Place, say: Translator) -> list[str]:
    north_south, east_west, board_set = evening.movement[place]
    row = [_round(evening, place), str(north_south), str(east_west), _boards_at(evening, place)]
    if place.round == len(evening.movement.rounds):
        return [*row, "", "", ""]
    onward = [_onward(evening, pair, place, say) for pair in (north_south, east_west)]
    tables = evening.tables_playing(board_set, place.round + 1)
    if tables:
        return [*row, *onward, say("movement.card.to_table", table=listed(tables))]
    has_stand = any(place.table in stand.fed_by for stand in evening.stands)
    return [*row, *onward, say("movement.card.to_stand" if has_stand else "movement.card.rest")]


def _onward(evening: Evening, pair: int, place: Place, say: Translator) -> str:
    """A pair that sits out sees no table card meanwhile, so this one also says where it returns."""
    later = range(place.round + 1, len(evening.movement.rounds) + 1)
    seating = next(filter(None, (evening.seating(pair, number) for number in later)), None)
    if seating is None:
        return say("movement.card.sit_out")
    side = _side(seating.is_north_south, say)
    seat = say("movement.card.to_seat", table=seating.place.table, side=side)
    if seating.place.round > place.round + 1:
        return say("movement.card.sit_out_then", seat=seat)
    return say("movement.card.stay", side=side) if seating.place.table == place.table else seat


def _marks_explained(evening: Evening, places: Sequence[Place], say: Translator) -> list[str]:
    notes = _sharing_notes(evening, places, say)
    if rounds := listed(place.round for place in places if place in evening.switches):
        notes.append(f"{_SWITCHED} {say('movement.card.switch', rounds=rounds)}")
    return notes


def _switch_notes(evening: Evening, say: Translator) -> list[str]:
    """What the director announces."""
    rounds: dict[str, list[int]] = {}
    for number in sorted({place.round for place in evening.switches}):
        played = {place for place in evening.movement.played if place.round == number}
        tables = listed(place.table for place in played & evening.switches)
        rounds.setdefault("" if played <= evening.switches else tables, []).append(number)
    parts = [
        say("movement.card.switch_at", rounds=listed(numbers), tables=tables)
        if tables
        else say("movement.card.switch_all", rounds=listed(numbers))
        for tables, numbers in rounds.items()
    ]
    return [f"{_SWITCHED} {say('movement.card.switches', where='; '.join(parts))}"] if parts else []


def _stand_note(evening: Evening, stand: ByeStand, say: Translator) -> str:
    if len(stand.fed_by) == len(stand.feeds) == 1 and stand.fed_by != stand.feeds:
        note = say("movement.card.stand", source=stand.fed_by[0], target=stand.feeds[0])
    else:
        note = say("movement.card.common_stand", tables=listed(stand.feeds))
    if boards := ", ".join(_boards(evening, name) for name in stand.first_sets):
        note += " " + say("movement.card.stand_starts", boards=boards)
    return note


def _sharing_notes(evening: Evening, places: Sequence[Place], say: Translator) -> list[str]:
    rounds: dict[str, list[int]] = {}
    for place in places:
        if others := evening.shares_with(place):
            rounds.setdefault(listed(others), []).append(place.round)
    return [
        f"{_SHARED} {say('movement.card.shared', tables=tables, rounds=listed(numbers))}"
        for tables, numbers in rounds.items()
    ]


def _side(is_north_south: bool, say: Translator) -> str:
    return say("seat.side.N") if is_north_south else say("seat.side.E")


def _boards(evening: Evening, board_set: str) -> str:
    boards = evening.boards(board_set)
    return f"{boards[0]}–{boards[-1]}" if len(boards) > 1 else str(boards[0])


def _boards_at(evening: Evening, place: Place) -> str:
    mark = _SHARED if evening.shares_with(place) else ""
    return _boards(evening, evening.movement[place].board_set) + mark
