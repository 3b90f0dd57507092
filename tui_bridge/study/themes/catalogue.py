"""Which themes there are, and where each can arise."""

from collections.abc import Callable
from dataclasses import dataclass

from tui_bridge.game import BRIDGE, Game, Turn
from tui_bridge.study.kinds import Kind
from tui_bridge.study.themes import endplays, leads, plays, ruffs
from tui_bridge.study.themes.trick import PlayedTrick

_DECLARER, _DEFENCE, _MAKE, _CATCH = Kind


@dataclass(frozen=True)
class Theme:
    shown: Callable[[PlayedTrick], Turn | None] | None
    """The telling card of a trick that shows the theme. None if the task itself is the theme."""
    kinds: tuple[Kind, ...] = (_DECLARER, _DEFENCE)
    needs_trumps: bool = False
    needs_partner: bool = False
    is_bridge_only: bool = False
    kind_of: str | None = None
    """The wider theme that this one says more exactly."""

    def can_arise(self, game: Game, kind: Kind) -> bool:
        has_partner = game is BRIDGE or kind.is_defence
        suits_game = game is BRIDGE or not self.is_bridge_only
        return kind in self.kinds and suits_game and (has_partner or not self.needs_partner)


def _with_trumps(shown: Callable[[PlayedTrick], Turn | None], kind_of: str | None = None) -> Theme:
    return Theme(shown, needs_trumps=True, needs_partner=True, kind_of=kind_of)


# The most striking first: a problem takes its title from its first theme.
IDEAS = {
    "squeeze-without-count": Theme(endplays.squeeze_without_count, kind_of="squeeze"),
    "positional-squeeze": Theme(endplays.positional_squeeze, kind_of="squeeze"),
    "squeeze": Theme(endplays.squeeze),
    "trump-coup": _with_trumps(endplays.trump_coup),
    "uppercut": _with_trumps(ruffs.uppercut),
    "trump-promotion": _with_trumps(ruffs.trump_promotion),
    "throw-in": Theme(endplays.throw_in),
    # In preferans nobody may decline a ruff.
    "loser-on-loser": Theme(plays.loser_on_loser, needs_trumps=True, is_bridge_only=True),
    "ruffing-finesse": Theme(ruffs.ruffing_finesse, needs_trumps=True, is_bridge_only=True),
    "dummy-reversal": Theme(
        ruffs.dummy_reversal, (_DECLARER,), needs_trumps=True, needs_partner=True, kind_of="ruff"
    ),
    "crossruff": _with_trumps(ruffs.crossruff, kind_of="ruff"),
    "hold-up": Theme(plays.hold_up),
    "duck": Theme(plays.duck),
    "unblock": Theme(plays.unblock),
    "entries": Theme(plays.entry_play, needs_partner=True),
    "finesse": Theme(leads.finesse, needs_partner=True),
}
# Everyday technique. It tells problems apart, but is not worth a note on a best line.
_TECHNIQUE = {
    "avoidance": Theme(leads.avoidance, (_DECLARER, _DEFENCE, _MAKE)),
    "force": Theme(leads.force, needs_trumps=True),
    "ruff": _with_trumps(ruffs.ruff),
    "establishment": Theme(leads.establishment),
    "stripping": Theme(leads.stripping, (_CATCH,)),
    "void": Theme(leads.void, (_MAKE,)),
    "hand-over": Theme(leads.hand_over, (_DEFENCE, _CATCH)),
    "trump-lead": Theme(leads.trump_lead, needs_trumps=True),
    "discard": Theme(plays.discard_choice, tuple(Kind)),
    "low-card": Theme(plays.low_card_kept, (_MAKE, _CATCH)),
    "killing-lead": Theme(None, (_DEFENCE,)),
    "misere-catch": Theme(None, (_CATCH,)),
}
CATALOGUE = IDEAS | _TECHNIQUE
