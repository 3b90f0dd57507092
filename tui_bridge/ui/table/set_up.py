"""The keys that put another deal or another contract on the table."""

import random
from dataclasses import replace
from typing import Any

from tui_bridge.game import GAMES, MISERE, PREFERANS, Contract, Deal, Problem, Seat, Strain
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.support.stop import Stop
from tui_bridge.ui.dialogs import Field, ask_form
from tui_bridge.ui.state.session import Entry
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table.all_pass import ask_talon, passed_by_all

_ALL_PASS = "all_pass"
"""It stands among the strains in the contract's form."""


def next_strain(app: Studio) -> None:
    problem = app.session.snapshot()
    strains = app.painter.notation.strains(problem.game)
    strain = strains[(strains.index(_strain_of(problem)) + 1) % len(strains)]
    old = problem.contract
    contract = _contract(old.level, strain, old.doubles) if old else _contract(0, strain)
    app.session.set_contract(strain, _declarer_of(problem), _leader_of(app, problem), contract)


def next_leader(app: Studio) -> None:
    """Where the lead fixes the declarer, as in bridge, declarer moves round with it."""
    problem = app.session.snapshot()
    deal, declarer = problem.deal, problem.named_declarer
    leader = _leader_of(app, problem)
    if problem.is_all_pass:
        app.session.set_up(problem.as_all_pass(deal.after(leader), problem.talon_leads))
        return
    if declarer and not problem.game.needs_declarer and deal.after(declarer) is leader:
        declarer = leader
    app.session.set_contract(_strain_of(problem), declarer, deal.after(leader), problem.contract)


async def ask_contract(app: Studio) -> None:
    problem = app.session.snapshot()
    chosen = await ask_form(
        app, app.tr("common.contract", game=problem.game), _contract_fields(app, problem)
    )
    if chosen and chosen["strain"] == _ALL_PASS:
        await ask_talon(app, problem, chosen["leader"] or _leader_of(app, problem))
    elif chosen:
        contract = _contract(chosen["level"], chosen["strain"], chosen.get("doubles", 0))
        declarer, leader = chosen["declarer"], chosen["leader"]
        if contract and not declarer and problem.deal.size == problem.game.hand_size:
            declarer = (leader or _leader_of(app, problem)).turned(-1)
        app.session.set_contract(chosen["strain"], declarer, leader, contract)
        if chosen.get("is_open", False) != problem.is_open_whist:
            app.session.set_up(app.session.snapshot().with_open_whist(chosen.get("is_open", False)))


def switch_hidden_hands(app: Studio) -> None:
    session = app.session
    if session.entry:
        hidden = frozenset() if session.hidden else session.entry.problem.hidden
        session.set_up(replace(session.snapshot(), hidden=hidden))


def switch_answers(app: Studio) -> None:
    app.session.set_unspoiled(not app.session.is_unspoiled)


def random_deal(app: Studio, of_other_game: bool = False) -> None:
    """In bridge the strongest hand declares, in no trump."""
    game = next(g for name, g in GAMES.items() if (name != app.preferences.game) == of_other_game)
    if game.needs_declarer:
        deal_preferans(app)
        return
    deal = Deal.shuffled(game)
    declarer = max(deal.seats, key=lambda seat: deal[seat].hcp)
    problem = Problem(deal, strain=Strain.NO_TRUMP, declarer=declarer, leader=deal.after(declarer))
    last = app.session.entries[-1].problem.board if app.session.entries else None
    board = (last or 0) + 1
    dealer, vulnerable = dealer_of(board), vulnerability_of(board)
    problem = replace(problem, board=board, dealer=dealer, vulnerable=vulnerable)
    app.session.append([Entry(problem)], dirty=False)


def deal_preferans(app: Studio, or_all_pass: bool = False) -> None:
    """Add a random deal, which the computer has bid."""
    stakes, chance = Stakes(PREFERANS, rules=app.rules), random.Random()

    def deal(stop: Stop) -> Problem:
        from tui_bridge.analysis.bidding.random_deals import bid_at_a_glance

        while True:
            stop.check()
            cards = Deal.shuffled(PREFERANS, chance)
            problem = bid_at_a_glance(cards, chance.choice(cards.seats), stakes, chance)
            if or_all_pass or not problem.is_all_pass:
                return problem

    def add(problem: Problem) -> None:
        problem = passed_by_all(app, problem) if problem.is_all_pass else problem
        app.session.append([Entry(problem)], dirty=False)

    app.jobs.compute("deal-preferans", deal, add, owner=app.main).hold_keys(to_the_end=True)


def _contract_fields(app: Studio, problem: Problem) -> list[Field]:
    tr, game, contract = app.tr, problem.game, problem.contract or Contract(0, None)
    seats: dict[Any, str] = {seat: tr.word(seat) for seat in problem.deal.seats}
    levels = {0: tr("common.none")} | {level: str(level) for level in game.levels}
    in_order = app.painter.notation.strains(game)
    strains: dict[Any, str] = {strain: _strain_label(app, strain) for strain in in_order}
    if problem.deal.absent:
        strains[_ALL_PASS] = tr("all_pass.strain")
    strain = _ALL_PASS if problem.is_all_pass else _strain_of(problem)
    doubles = {n: "X" * n or tr("common.no") for n in range(game.most_doubles + 1)}
    declarers = seats if game.needs_declarer else seats | {None: tr("common.none")}
    leader = _leader_of(app, problem)
    is_usual = problem.named_declarer and problem.deal.after(problem.named_declarer) is leader
    leaders = {None: tr("play.after_declarer", game=game)} | seats
    fields = [
        Field("strain", tr("common.strain"), strain, strains),
        Field("level", tr("play.level", game=game), contract.level, levels),
        Field("doubles", tr("play.doubled"), contract.doubles, doubles),
        Field("declarer", tr("common.declarer", game=game), _declarer_of(problem), declarers),
        Field("leader", tr("common.leader", game=game), None if is_usual else leader, leaders),
    ]
    if game is PREFERANS:
        whists = {False: tr("play.whist_closed"), True: tr("play.whist_open")}
        fields.append(Field("is_open", tr("play.whist"), problem.is_open_whist, whists))
    return [field for field in fields if len(field.choices or ()) > 1]


def _strain_label(app: Studio, strain: Strain) -> str:
    name = app.tr.word(strain, "name")
    return f"{strain.trump.symbol} {name}" if strain.trump else name


def _contract(level: int, strain: Strain, doubles: int = 0) -> Contract | None:
    if strain is Strain.MISERE:
        return MISERE
    return Contract(level, strain, doubles) if level else None


def _strain_of(problem: Problem) -> Strain:
    strain = problem.strain or (problem.contract and problem.contract.strain)
    return strain if strain and strain in problem.game.strains else Strain.NO_TRUMP


def _declarer_of(problem: Problem) -> Seat | None:
    """When an all-pass deal is given a contract, first hand is offered it."""
    return problem.opening_leader if problem.is_all_pass else problem.named_declarer


def _leader_of(app: Studio, problem: Problem) -> Seat:
    if position := app.session.position:
        return position.opening_leader
    return problem.leader or problem.deal.after(problem.declarer or Seat.SOUTH)
