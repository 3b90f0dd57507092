"""Random problems for property tests."""

from dataclasses import replace

from tui_bridge.game import (
    BRIDGE,
    MISERE,
    PREFERANS,
    SEATS,
    Auction,
    Call,
    Contract,
    Deal,
    Hand,
    Note,
    Problem,
    Strain,
    Tag,
    Task,
    Vulnerability,
)
from tui_bridge.game.auction import DOUBLE, PASS, REDOUBLE
from tui_bridge.support.errors import IllegalError

PHRASES = [
    "Count your losers",
    "4+ ♠; 11-21 HCP",
    'a "quoted" word',
    "{braces} and a | bar",
    "100% sure",
    "back\\slash\\",
    "<script>[/b]",
    "deal 1 AK.Q.J.T is no record",
    "Deal: 3 A K Q J",
    "-- dashes",
    "pbninfo",
    '[Board "99"]',
    "long " * 120 + "line",
]
RUSSIAN = ["Поймайте мизер", "Ход с козыря"]
WESTERN = ["Tournoi d’été", "perché è così"]


def text(chance, extra=(), lines=1):
    return "\n".join(chance.choice([*PHRASES, *extra]) for _ in range(lines))


def auction(chance, dealer):
    made = Auction(dealer)
    while not made.is_over:
        bid = Call(chance.randint(1, min(7, 2 + len(made.calls))), chance.choice(BRIDGE.strains))
        call = chance.choice([PASS, PASS, bid, bid, DOUBLE, REDOUBLE])
        if chance.random() < 0.2:
            note = Note(chance.random() < 0.5, chance.choice(["", *PHRASES[:5]]))
            call = replace(call, note=replace(note, comment=chance.choice(["", *PHRASES])))
        try:
            made = made.with_call(call)
        except IllegalError:
            continue
    return made


def with_play(problem, chance):
    position = problem.opening()
    total = len(problem.deal.cards)
    for _ in range(chance.choice([0, total, chance.randint(1, total)])):
        position = position.play(chance.choice(list(position.legal_cards())))
    return replace(problem, play=position.played)


def table_record(chance, extra=()):
    """A bridge board as it was bid and played."""
    dealer = chance.choice(SEATS)
    names = [Tag(seat.name.title(), f"{seat} {chance.randrange(99)}") for seat in SEATS]
    problem = Problem(
        Deal.shuffled(BRIDGE, chance),
        board=chance.randint(1, 99),
        vulnerable=chance.choice(list(Vulnerability)),
        comment=text(chance, extra, chance.randint(0, 3)),
        tags=(*names, *chance.choice([(), (Tag("Room", "Open"),), (Tag("Room", "Closed"),)])),
    ).with_auction(auction(chance, dealer))
    if not problem.declarer:
        return problem
    problem = with_play(problem, chance)
    notes = [(card, Note(comment=text(chance))) for card in problem.play if chance.random() < 0.05]
    replay = problem.replay()
    for card in problem.play:
        replay.play(card)
    possible = replay.possible_tricks(problem.declarer)
    result = min(max(chance.randint(0, 13), possible[0]), possible[-1])
    return replace(problem, result=result, card_notes=tuple(notes))


def study(chance, extra=(), game=None):
    """An ending or a whole deal of either game, standing anywhere in its play."""
    game = game or chance.choice([BRIDGE, PREFERANS])
    absent = chance.choice(SEATS) if game is PREFERANS else None
    seats, size = [s for s in SEATS if s is not absent], chance.randint(1, game.hand_size)
    cards = chance.sample(list(game.pack), size * len(seats))
    deal = Deal.of({s: Hand.of(cards[n :: len(seats)]) for n, s in enumerate(seats)}, absent)
    strain = chance.choice(game.strains)
    contract = chance.choice([None, Contract(chance.choice(game.levels), strain)])
    problem = Problem(
        deal,
        board=chance.randint(1, 99),
        contract=MISERE if strain is Strain.MISERE else contract,
        strain=strain,
        declarer=chance.choice(seats if absent or contract else [None, *seats]),
        leader=chance.choice(seats),
        comment=text(chance, extra, chance.randint(0, 3)),
        task=chance.choice([None, Task("a-1", seats[0], size, 2, ("squeeze", "end play"))]),
        hidden=frozenset(chance.sample(seats, chance.choice([0, 0, 2]))),
        tags=chance.choice([(), (Tag("Source", text(chance, extra)),)]),
    )
    problem = with_play(problem, chance)
    return replace(problem, played=chance.randint(0, len(problem.play)))


def bare_table_record(chance):
    """With no note or comment, as in a big archive."""
    problem = table_record(chance)
    calls = tuple(replace(call, note=Note()) for call in problem.auction.calls)
    auction = replace(problem.auction, calls=calls)
    return replace(problem, comment="", card_notes=(), auction=auction)
