"""What a result is worth: duplicate scoring in bridge, three conventions in preferans."""

from tui_bridge.game.scoring.bridge import bridge_score, imps
from tui_bridge.game.scoring.preferans import DEFAULT_WHIST, Whist, preferans_scores
from tui_bridge.game.scoring.stakes import Stakes

__all__ = ["DEFAULT_WHIST", "Stakes", "Whist", "bridge_score", "imps", "preferans_scores"]
