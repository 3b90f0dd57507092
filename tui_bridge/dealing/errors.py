"""Why conditions give no deal."""

from tui_bridge.support.errors import IllegalError, LimitError


class ImpossibleError(IllegalError):
    """It is proved that no deal meets the conditions."""


class TooTightError(LimitError):
    """No deal was found in the time allowed, and none is ruled out."""


class OutOfTriesError(TooTightError):
    """A script's `generate` limit came before all the deals wanted."""
