"""Questions of preferans that are settled without playing a card."""

from tui_bridge.solver.kernels.cards import length, top_cards, top_run
from tui_bridge.solver.kernels.misere_bounds import settle_misere
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import NO, UNDECIDED, YES, Trick
from tui_bridge.solver.kernels.trumps import sure_trumps
from tui_bridge.support.compiled.jit import inlined


@inlined
def settle(state: State, trick: Trick) -> int:
    """A proof from sure trumps, the leader's quick tricks or a safe misère, or UNDECIDED."""
    if state.misere:
        return settle_misere(trick)
    declarers = trick.hands[trick.declarer] & trick.trumps
    for place in range(3):
        declares = place == trick.declarer
        wanted = trick.need if declares else trick.left - trick.need + 1
        against = trick.trumps ^ declarers if declares else declarers
        sure, floors = sure_trumps(trick.hands[place] & trick.trumps, against, wanted)
        if place == 0 and sure < wanted:
            sure, floors = _quick_tricks(trick, sure, floors, wanted)
        if sure >= wanted:
            return floors | (YES if declares else NO)
    return UNDECIDED


@inlined
def _quick_tricks(trick: Trick, sure: int, floors: int, wanted: int) -> tuple[int, int]:
    """Add the leader's side winners to the sure trumps. Either other hand would have to ruff."""
    to_draw = max(length(trick.shape, 0, 1), length(trick.shape, 0, 2))
    drawn = not trick.trumps or top_run(trick.hands[0]) >= to_draw
    if trick.trumps and drawn:
        sure, floors = length(trick.shape, 0, 0), top_cards(to_draw)
    for lane in range(16 if trick.trumps else 0, 64, 16):
        rounds = top_run(trick.hands[0] >> lane)
        followed = max(length(trick.shape, lane, 1), length(trick.shape, lane, 2))
        if rounds >= followed:
            rounds = length(trick.shape, lane, 0)
        for place in (1, 2):
            if not drawn and trick.hands[place] & trick.trumps:
                rounds = min(rounds, length(trick.shape, lane, place))
        rounds = max(0, min(rounds, wanted - sure))
        sure += rounds
        floors |= top_cards(min(rounds, followed)) << lane
    return sure, floors
