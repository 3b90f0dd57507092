"""One player's turn at bridge."""

from tui_bridge.solver.kernels import exchange, glancing, history, killers
from tui_bridge.solver.kernels.cards import is_several, lowest, run_tops
from tui_bridge.solver.kernels.deferring import (
    LENIENT,
    blank_of,
    can_defer,
    may_have_unblocked,
    search_leniently,
)
from tui_bridge.solver.kernels.losers import losing_leads
from tui_bridge.solver.kernels.ordering import PlayOn, View, best_rated, rate_cards, worth_rating
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import NO, YES, Played, Trick, doubting, with_card
from tui_bridge.solver.kernels.turn import all_failed, failing_alike, legal_cards
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either, scratch_words


def turn(place: int, play_on: PlayOn) -> PlayOn:
    """The search of the turn at `place`; `play_on` searches what comes after it."""
    side = place & 1
    wanted = NO if side else YES
    glance, worth_a_glance = glancing.BY_PLACE[place], glancing.FEWEST_TRICKS[place]

    @inlined
    def search_turn(state: State, trick: Trick, view: View, played: Played) -> int:
        # 1. One card stands for each run of equals.
        legal, blank = legal_cards(trick, played, place, 0), 0
        untried, follows = run_tops(legal), (legal & played.led) != 0
        covered, refutations = 0, 0
        # With no trick to spare, some leads need no search.
        if place == 0 and trick.need == trick.left and not trick.forced:
            covered, refutations = losing_leads(trick)
            untried &= ~covered
            if not untried:
                return refutations

        # 2. A doubted side first tries to do without a discard.
        if place and played.doubt == side and can_defer(trick, played, place, untried):
            proof = search_leniently(state, trick, played, side)
            if (proof & YES) != wanted:
                return proof
        elif place and played.doubt == LENIENT | side:
            if can_defer(trick, played, place, untried):
                legal, untried = 0, blank_of(played)
            blank = either(may_have_unblocked(trick, played, place), blank_of(played), 0)

        # 3. Begin with a card that is known to work, or that last worked, or the best rated.
        card, key, killer = untried, 0, 0
        if is_several(untried):
            key = killers.key_of(trick, played, place, legal, follows)
            card = killer = killers.recall(state, key, legal) & untried
            if trick.left >= worth_a_glance and state.glances:
                # It counts as the killer but is not remembered, as it may suit this turn alone.
                card = killer = glance(state, trick, played, side, killer) & untried or killer
        ratings, rated, is_last = scratch_words(), 0, False
        nodes_before, wasted = state.nodes, 0
        while True:
            if not card:
                rated = worth_rating(trick, place, untried, follows)
                card = rate_cards(state, trick, view, played, place, rated, ratings)
                card = history.corrected(state, trick, played, place, card, rated, ratings)
                if place and not killer:
                    # Where no card works, this saves rating them all again.
                    killer = killers.remember(state, key, legal, card)

            # 4. One card that works is proof enough.
            state.nodes += 1
            proof = play_on(state, trick, view, with_card(trick, played, place, card))
            if (proof & YES) == wanted:
                if key and card != killer:
                    killers.remember(state, key, legal, card)
                history.learn(state, trick, played, place, card, run_tops(legal) & ~untried, wasted)
                return proof

            # 5. Otherwise every card must fail. Against a lenient side, two tries are enough.
            refutations |= proof
            covered |= failing_alike(card, proof)
            untried, blank = (untried | blank) & ~(card | covered), 0
            if not untried or is_last:
                return all_failed(refutations, legal, covered)
            wasted = state.nodes - nodes_before
            is_last = played.doubt == LENIENT | (side ^ 1)

            # 6. The first card is seldom wrong, so its failure puts this side in doubt.
            if played.doubt == side ^ 1:
                played = doubting(played, side)
                if place and can_defer(trick, played, place, untried):
                    proof = search_leniently(state, trick, played, side)
                    if (proof & YES) != wanted:
                        return proof
            if follows or not is_several(untried):
                card = lowest(untried)
            else:
                card = best_rated(untried, rated, ratings)
            if place == 0:
                card = exchange.unclaimed(state, trick, card, untried)

    return search_turn
