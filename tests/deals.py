"""Seeded deals for tests, benchmarks and fitting."""

from tui_bridge.game import BRIDGE, SEATS, SUITS, Deal, Hand, Strain


def freak_deal(chance):
    """A goulash: sorted hands are stacked, cut and dealt again in packets, making long suits."""
    sorted_deal, pack = Deal.shuffled(BRIDGE, chance), []
    for seat in SEATS:
        pack += [card for suit in chance.sample(SUITS, 4) for card in sorted_deal[seat].suit(suit)]
    cut = chance.randrange(len(pack))
    pack, hands = pack[cut:] + pack[:cut], dict.fromkeys(SEATS, Hand())
    for packet in (5, 5, 3):
        for seat in SEATS:
            hands[seat] |= Hand.of(pack[:packet])
            del pack[:packet]
    return Deal.of(hands)


def shortened(deal, size, chance):
    hands = {seat: Hand.of(chance.sample(list(deal[seat]), size)) for seat in deal.seats}
    return Deal.of(hands, deal.absent)


def likely_contract(deal):
    """The strongest hand of the stronger side declares, in its best fit or else in no trump."""
    declarer = max(SEATS, key=lambda seat: ((deal[seat] | deal[seat.partner]).hcp, deal[seat].hcp))
    ours = deal[declarer] | deal[declarer.partner]
    fit = max(BRIDGE.strains[:4], key=lambda strain: len(ours.suit(strain.trump)))
    is_worth_playing = len(ours.suit(fit.trump)) >= (8 if fit in BRIDGE.strains[:2] else 9)
    return declarer, fit if is_worth_playing else Strain.NO_TRUMP
