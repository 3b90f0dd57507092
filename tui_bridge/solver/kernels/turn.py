"""One player's turn: the step that both games repeat for each place in a trick."""

from collections.abc import Callable
from typing import Any

from tui_bridge.solver.kernels import killers
from tui_bridge.solver.kernels.cards import below_floors, lowest, run_tops, suit_of
from tui_bridge.solver.kernels.ordering import View, rate_cards
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import YES, Played, Trick, with_card
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either, lowest_index, scratch_words

PlayOn = Callable[[State, Trick, View, Played], int]


def turn(
    place: int,
    legal_cards: Callable[[Trick, int, int], int],
    wanted_answer: Callable[[State, Trick, int], int],
    play_on: PlayOn,
    use_killers: bool,
) -> PlayOn:
    """The search of the turn at `place`; `play_on` searches what comes after it."""

    @inlined
    def search_turn(state: State, trick: Trick, view: View, played: Played) -> int:
        # 1. One card stands for each run of equals.
        hand = trick.hands[place]
        legal = hand if place == 0 else legal_cards(trick, hand, played.led)
        legal = either((hand & trick.forced) != 0, hand & trick.forced, legal)
        untried = card = run_tops(legal)

        # 2. Begin with the card that last worked here, or else with the best rated.
        follows, ratings, rated, key = (hand & played.led) != 0, scratch_words(), False, 0
        if untried & (untried - 1):
            key = killers.key_of(trick, played, place, legal, follows)
            card = killers.recall(state, trick, key, follows) & untried if use_killers else 0
            if not card:
                card, rated = rate_cards(state, trick, view, played, place, untried, ratings), True
                if use_killers and place:
                    # Where no card works, this saves rating them all again.
                    killers.remember(state, trick, key, follows, card)

        refutations = covered = 0
        while True:
            # 3. One card that works is proof enough.
            state.nodes += 1
            proof = play_on(state, trick, view, with_card(trick, played, place, card))
            if (proof & YES) == wanted_answer(state, trick, place):
                if use_killers and key:
                    killers.remember(state, trick, key, follows, card)
                return proof

            # 4. A card that failed as a mere small one fails for all the small ones of its suit.
            refutations |= proof
            small = (lowest(proof & suit_of(card)) - 1) & suit_of(card)
            covered |= either((card & small) != 0, small, 0)
            untried &= ~(card | covered)
            if not untried:
                break
            if follows or not (untried & (untried - 1)):
                card = lowest(untried)
            elif rated:
                card = _best_rated(untried, ratings)
            else:
                card, rated = rate_cards(state, trick, view, played, place, untried, ratings), True

        # 5. Cards under a floor that were left out only as equals of a higher one must stay so.
        return refutations | (legal & below_floors(refutations) & ~covered)

    return search_turn


@inlined
def _best_rated(cards: int, ratings: Any) -> int:
    best = ratings[lowest_index(cards)]
    cards &= cards - 1
    while cards:
        best = max(best, ratings[lowest_index(cards)])
        cards &= cards - 1
    return 1 << int(best & 63)
