"""Where the four panes go on a terminal of a given size."""

from textual.geometry import Region

from tui_bridge.ui.table import drawn_table

TABLE, LINE, PROBLEMS, CONDITIONS = PANES = ("table", "line", "problems", "conditions")
Slots = dict[tuple[str, ...], Region]
"""Panes that share a region are its tabs."""

_TABLE_WIDTH, _SIDE_WIDTH, _WIDEST_SIDE = 48, 32, 46
_DRAWN_WIDTH, _DRAWN_HEIGHT = drawn_table.LEAST_WIDTH + 2, drawn_table.LEAST_HEIGHT + 2
_LINE_HEIGHT, _TALLEST_TABLE = 10, 34
_HEIGHT_FOR_TWO = 28


def arrange(width: int, height: int, has_conditions: bool = True) -> Slots:
    """While there are no conditions, their pane is only a tab beside the problems."""
    whole = Region(0, 0, width, height)
    if width < _TABLE_WIDTH + 2 * _SIDE_WIDTH:
        table, side = whole.split_vertical(-_side_width(width, _TABLE_WIDTH, 1))
        return {(TABLE,): table, (LINE, PROBLEMS, CONDITIONS): side}
    if height >= _DRAWN_HEIGHT + _LINE_HEIGHT:
        return _with_line_below(whole, has_conditions)
    return _in_columns(whole, has_conditions)


def _side_width(width: int, table_width: int, sides: int) -> int:
    """The sides take their share of what the table can spare."""
    spare = width - table_width - sides * _SIDE_WIDTH
    return min(_WIDEST_SIDE, _SIDE_WIDTH + max(0, spare) // (sides + 1))


def _with_line_below(whole: Region, has_conditions: bool) -> Slots:
    sides = 2 if has_conditions and whole.width >= _DRAWN_WIDTH + 2 * _SIDE_WIDTH else 1
    side_width = _side_width(whole.width, _DRAWN_WIDTH, sides)
    left, right = whole.split_vertical(-sides * side_width)
    spare = whole.height - _DRAWN_HEIGHT - _LINE_HEIGHT
    table, line = left.split_horizontal(min(_TALLEST_TABLE, _DRAWN_HEIGHT + spare // 3))
    if not has_conditions:
        return {(TABLE,): table, (LINE,): line, (PROBLEMS, CONDITIONS): right}
    if sides == 2:
        problems, conditions = right.split_vertical(side_width)
    else:
        problems, conditions = right.split_horizontal(whole.height // 2)
    return {(TABLE,): table, (LINE,): line, (PROBLEMS,): problems, (CONDITIONS,): conditions}


def _in_columns(whole: Region, has_conditions: bool) -> Slots:
    is_low = whole.height < _HEIGHT_FOR_TWO
    can_draw = not is_low and whole.width >= _DRAWN_WIDTH + 2 * _SIDE_WIDTH
    least = _DRAWN_WIDTH if can_draw else _TABLE_WIDTH
    sides = 3 if has_conditions and whole.width >= least + 3 * _SIDE_WIDTH else 2
    side_width = _side_width(whole.width, least, sides)
    table, rest = whole.split_vertical(-sides * side_width)
    lists, conditions = rest.split_vertical(-side_width)
    if sides == 3:
        line, problems = lists.split_vertical(side_width)
    elif is_low or not has_conditions:
        return {(TABLE,): table, (LINE,): lists, (PROBLEMS, CONDITIONS): conditions}
    else:
        line, problems = lists.split_horizontal(max(whole.height // 2, min(17, whole.height - 13)))
    return {(TABLE,): table, (LINE,): line, (PROBLEMS,): problems, (CONDITIONS,): conditions}
