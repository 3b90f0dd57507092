"""A scored event as problems that carry its travellers and ranking, for the PBN writer."""

from dataclasses import replace

from tui_bridge.formats.events.sides import CARRY_OVER_TAGS, SCORING_NAMES, TEAM_TAGS
from tui_bridge.formats.pbn.tables import table_tag
from tui_bridge.game import Deal, Problem, Tag
from tui_bridge.game.event import Entrant, Scoring
from tui_bridge.game.scoring.ranking import ScoredBoard, ScoredEvent, ScoredResult, Standing
from tui_bridge.game.seats import dealer_of

_NO_DEAL = Deal((None, None, None, None))
_TABLES = ("ScoreTable", "TotalScoreTable")


def event_problems(scored: ScoredEvent) -> list[Problem]:
    """One for each board. Tables' own auctions and play have no place in a traveller."""
    problems = [_problem(board, scored) for board in scored.boards]
    if problems and (rows := _ranking_rows(scored)):
        problems[0] = problems[0].with_tag(table_tag("TotalScoreTable", rows))
    return problems


def _problem(scored_board: ScoredBoard, scored: ScoredEvent) -> Problem:
    board, event = scored_board.board, scored.event
    problem = board.problem or Problem(_NO_DEAL)
    problem = replace(
        problem,
        board=board.number,
        dealer=problem.dealer or dealer_of(board.number),
        vulnerable=board.vulnerable,
        tags=tuple(tag for tag in problem.tags if tag.name not in _TABLES),
    )
    values = {"Event": event.title, "Scoring": SCORING_NAMES[scored.scoring]}
    for team, name, carried in zip(event.teams, TEAM_TAGS, CARRY_OVER_TAGS, strict=False):
        values[name] = team
        values[carried] = f"{event.carry_over[team]:g}" if team in event.carry_over else ""
    tags = [Tag(name, value) for name, value in values.items() if value]
    if rows := [_row(line, scored) for line in scored_board.results]:
        tags.append(table_tag("ScoreTable", rows))
    for tag in tags:
        problem = problem.with_tag(tag)
    return problem


def _row(line: ScoredResult, scored: ScoredEvent) -> dict[str, object]:
    result, score = line.result, line.score
    scores: list[object] = ["", ""]
    if result.award:
        scores = [f"{percent}%" for percent in result.award]
    elif score is not None:
        scores[score < 0] = abs(score)
    ns, ew = map(float, line.points) if line.points else (None, None)
    return {
        "Table": result.table,
        "Round": result.round,
        "PairId_NS": result.ns,
        "PairId_EW": result.ew,
        "Contract": result.contract or "",
        "Declarer": result.declarer or "",
        "Result": "" if result.tricks is None else result.tricks,
        "Lead": result.lead,
        "Score_NS": scores[0],
        "Score_EW": scores[1],
        f"{_unit(scored)}_NS": ns,
        f"{_unit(scored)}_EW": ew,
    }


def _unit(scored: ScoredEvent) -> str:
    return "MP" if scored.scoring is Scoring.MATCHPOINTS else "IMP"


def _ranking_rows(scored: ScoredEvent) -> list[dict[str, object]]:
    """Pairs with no result yet are listed too, as their names are kept nowhere else."""
    event = scored.event
    if event.teams:
        return []
    standings: dict[Entrant, Standing | None] = {
        standing.entrant: standing for ranking in scored.rankings.values() for standing in ranking
    }
    for board in event.boards:
        for entrant in (e for result in board.results for e in event.entrants(result) if e.name):
            standings.setdefault(entrant, None)
    listed = {text for entrant in standings for text in (entrant.name, str(entrant))}
    standings |= {Entrant(pair): None for pair in event.names if pair not in listed}
    return [
        {
            "Rank": standing and standing.rank,
            "PairId": entrant.name,
            "Direction": "-".join(entrant.direction) or None,
            f"TotalScore{_unit(scored)}": standing and float(standing.points),
            "TotalPercentage": standing and standing.percent,
            "NrBoards": standing and standing.boards,
            "Names": event.players(entrant),
        }
        for entrant, standing in standings.items()
    ]
