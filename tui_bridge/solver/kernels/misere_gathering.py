"""The end of a trick in a misère's layouts. Bounds here count that trick too."""

from tui_bridge.solver.kernels import misere_position
from tui_bridge.solver.kernels.misere_games import (
    DEFENDERS_CHOOSE,
    REAL,
    Question,
    at_a_glance,
    bound_in,
)
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, Played, Trick
from tui_bridge.support.compiled.jit import inlined
from tui_bridge.support.compiled.machine import either


@inlined
def gather(state: State, trick: Trick, game: int, played: Played) -> int:
    """Give the finished trick to its winner, or after a tie to the defender who is chosen."""
    leader, need, left = _next_question(trick, played)
    if need == 0 or need > left:
        return 1 if need == 0 else left
    position = misere_position.position_after(trick, played)
    bound = bound_in(state, position, game, (leader, need, left))
    if not _is_tied(trick, game, played) or (bound >= need) == (game == DEFENDERS_CHOOSE):
        return bound + (leader == 0)
    other = bound_in(state, position, game, (3 - leader, need, left))
    return better(game == DEFENDERS_CHOOSE, bound, other)


@inlined
def glance(trick: Trick, game: int, played: Played, known: int, facts: int) -> int:
    """As `gather`, from the next position's blurred slot and facts alone; or UNDECIDED."""
    leader, need, left = _next_question(trick, played)
    if need == 0 or need > left:
        return 1 if need == 0 else left
    bound = at_a_glance(known, facts, game, (leader, need, left))
    if not _is_tied(trick, game, played):
        return either(bound == UNDECIDED, bound, bound + (leader == 0))
    other = at_a_glance(known, facts, game, (3 - leader, need, left))
    chosen = better(game == DEFENDERS_CHOOSE, bound, other)
    return either(min(bound, other) == UNDECIDED, UNDECIDED, chosen)


@inlined
def _next_question(trick: Trick, played: Played) -> Question:
    leader = played.winner - trick.declarer + 3 * (played.winner < trick.declarer)
    return leader, trick.need - (leader == 0), trick.left - 1


@inlined
def _is_tied(trick: Trick, game: int, played: Played) -> bool:
    """Whether one defender beat the other with none of declarer's cards between theirs."""
    declarers = trick.hands[trick.declarer]
    beaten = played.cards & played.led & ~declarers & ~played.best
    between = played.best | (played.best - beaten)
    return (game != REAL) & (beaten != 0) & ((declarers & between) == 0)


@inlined
def better(for_defenders: bool, one: int, other: int) -> int:
    return either(for_defenders, max(one, other), min(one, other))
