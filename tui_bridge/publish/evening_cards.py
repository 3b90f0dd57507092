"""What an evening's ranking, travellers and pair cards say."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from tui_bridge.analysis.evening.lines import missing, pairs
from tui_bridge.game.event import Board, Entrant, Scoring, TableResult
from tui_bridge.game.notation import Notation
from tui_bridge.game.scoring.ranking import ScoredEvent, ScoredResult, Standing
from tui_bridge.game.seats import dealer_of
from tui_bridge.publish.grids import card_text
from tui_bridge.publish.results.wording import contract_text, figure
from tui_bridge.publish.sheet import Sheet
from tui_bridge.support.errors import Translator
from tui_bridge.support.text import one_line

_LONGEST_NAME, _SHORT_NAME = 60, 22


def rankings(scored: ScoredEvent, say: Translator) -> list[Sheet]:
    """One, or one for each direction. A match has its score board by board instead."""
    notes = [say(f"results.scoring.{scored.scoring}"), missing_text(scored, say)]
    if scored.event.teams:
        return [replace(_match_card(scored, say), notes=list(filter(None, notes)))]
    last = "percent" if scored.scoring is Scoring.MATCHPOINTS else "mean"
    header = _header(say, "rank", "pair", "players", "boards", _unit(scored), last)
    return [
        Sheet(
            f"{say('evening.part.ranking')} {_direction(direction, say)}".strip(),
            header,
            [_ranking_row(standing, scored) for standing in standings],
            list(filter(None, notes)),
            words=(2,),
        )
        for direction, standings in (scored.rankings or {"": []}).items()
    ]


def travellers(scored: ScoredEvent, say: Translator) -> list[Sheet]:
    header = _header(say, "round", "ns", "ew", "contract", "lead", "ns_plus", "ew_plus")
    header += [f"{_header(say, _unit(scored))[0]} {_direction(side, say)}" for side in ("NS", "EW")]
    sheets = []
    for board in scored.boards:
        rows = [
            [
                *_seating(line.result),
                contract_text(line.result, say),
                card_text(line.result.lead, Notation.of(say)) if line.result.lead else "",
                *plus_columns(line),
                *points_columns(line, scored),
            ]
            for line in board.results
        ]
        sheets += [_traveller(board.board, header, rows, say)] * bool(rows)
    return sheets


def blank_travellers(scored: ScoredEvent, say: Translator) -> list[Sheet]:
    """The pairs are filled in, so that a table sees at once if it has the wrong board."""
    header = _header(say, "round", "ns", "ew", "contract", "by", "lead", "tricks")
    header += _header(say, "ns_plus", "ew_plus")
    return [
        _traveller(board, header, [_seating(result) + [""] * 6 for result in board.results], say)
        for board in scored.event.boards
        if board.results
    ]


def pair_cards(scored: ScoredEvent, say: Translator) -> list[Sheet]:
    return [_pair_card(scored, pair, say) for pair in pairs(scored.event)]


def missing_text(scored: ScoredEvent, say: Translator) -> str:
    count, *where = [say(part.key, **part.values) for part in missing(scored.event)] or [""]
    return count and f"{count}: {'; '.join(where)}"


def board_terms(board: Board, say: Translator) -> str:
    dealer = (board.problem and board.problem.dealer) or dealer_of(board.number)
    return f"{say('publish.dealer', seat=dealer)} · {say(f'publish.vulnerable.{board.vulnerable}')}"


def plus_columns(line: ScoredResult) -> list[str]:
    """The score, in the column of the side that is plus."""
    if line.score is None:
        return ["", ""]
    return ["", str(-line.score)] if line.score < 0 else [str(line.score), ""]


def points_columns(line: ScoredResult, scored: ScoredEvent) -> list[str]:
    return [_points(points, scored) for points in line.points or (None, None)]


def match_totals(scored: ScoredEvent) -> list[str]:
    """Each team with its IMPs, those carried over among them."""
    event, won = scored.event, {s.entrant.name: s.points for s in scored.standings}
    totals = {team: won.get(team, 0) + event.carry_over.get(team, 0) for team in event.teams}
    return [
        f"{_clipped(team, _SHORT_NAME)} {figure(imps, signed=False)}"
        for team, imps in totals.items()
    ]


def merit_text(standing: Standing) -> str:
    return f"{standing.merit:+.2f}" if standing.percent is None else f"{standing.percent:.2f}"


def rank_text(standing: Standing) -> str:
    return f"{standing.rank}{'=' * standing.is_tied}"


def _ranking_row(standing: Standing, scored: ScoredEvent) -> list[str]:
    who = [standing.entrant.name, _clipped(standing.players)]
    total = f"{standing.points:{'+' * (scored.scoring is not Scoring.MATCHPOINTS)}.1f}"
    return [rank_text(standing), *who, str(standing.boards), total, merit_text(standing)]


def _traveller(
    board: Board, header: Sequence[str], rows: list[list[str]], say: Translator
) -> Sheet:
    return Sheet(say("common.board", number=board.number), header, rows, [board_terms(board, say)])


def _pair_card(scored: ScoredEvent, pair: Entrant, say: Translator) -> Sheet:
    event, rows = scored.event, []
    for board in scored.boards:
        for line in board.results:
            if pair in (seated := event.entrants(line.result)):
                side = seated.index(pair)
                others = f"{seated[1 - side].name} {event.players(seated[1 - side])}"
                score = None if line.score is None else line.score * (1 - 2 * side)
                row = [str(board.board.number), _direction(("NS", "EW")[side], say)]
                row += [_clipped(others, _SHORT_NAME), contract_text(line.result, say)]
                rows.append([*row, figure(score), points_columns(line, scored)[side]])
    header = _header(say, "board", "seat", "against", "contract", "score", _unit(scored))
    heading = (
        f"{say('movement.card.pair_number', pair=pair.name)} {_direction(pair.direction, say)}"
    )
    notes = [_clipped(event.players(pair)), _placing(scored, pair, say)]
    return Sheet(heading.strip(), header, rows, [" · ".join(filter(None, notes))], words=(2,))


def _placing(scored: ScoredEvent, pair: Entrant, say: Translator) -> str:
    field = scored.rankings.get(pair.direction, [])
    if not (own := next((standing for standing in field if standing.entrant == pair), None)):
        return ""
    place = say("evening.place", rank=rank_text(own), count=len(field))
    if own.percent is None:
        return f"{place} · {say('evening.imps_a_board', imps=merit_text(own))}"
    return f"{place} · {say('evening.percent_of', percent=merit_text(own), top=scored.top)}"


def _match_card(scored: ScoredEvent, say: Translator) -> Sheet:
    """Both rooms' scores are the home team's, so that they add up to the swing."""
    teams, rows = scored.event.teams, []
    for board in scored.boards:
        rooms, earned = {}, []
        for line in board.results:
            is_open = line.result.ns == teams[0]
            score = line.score and (line.score if is_open else -line.score)
            rooms[is_open] = [contract_text(line.result, say), figure(score)]
            if line.points:
                earned.append(line.points if is_open else line.points[::-1])
        swings = map(fmean, zip(*earned or [(0, 0)], strict=True))
        won = [figure(imps, signed=False) if imps > 0 else "" for imps in swings]
        played = (cell for is_open in (True, False) for cell in rooms.get(is_open, ["", ""]))
        rows.append([str(board.board.number), *played, *won])
    header = _header(say, "board", "open", "score", "closed", "score")
    names = [_clipped(team, _SHORT_NAME) for team in teams]
    return Sheet(" – ".join(match_totals(scored)), [*header, *names], rows)


def _seating(result: TableResult) -> list[str]:
    return [str(result.round or ""), *(_clipped(side, 12) for side in (result.ns, result.ew))]


def _points(points: float | None, scored: ScoredEvent) -> str:
    return figure(points, signed=scored.scoring is not Scoring.MATCHPOINTS)


def _unit(scored: ScoredEvent) -> str:
    return "matchpoints" if scored.scoring is Scoring.MATCHPOINTS else "imps"


def _direction(direction: str, say: Translator) -> str:
    return direction and say(f"seat.side.{direction[0]}")


def _header(say: Translator, *columns: str) -> list[str]:
    return [say(f"evening.column.{column}") for column in columns]


def _clipped(name: str, most: int = _LONGEST_NAME) -> str:
    name = one_line(name)
    return name if len(name) <= most else name[: most - 1] + "…"
