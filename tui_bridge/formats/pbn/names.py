"""The names and marks of PBN that both its reader and its writer know."""

import re

from tui_bridge.formats.notation import SuitCodes
from tui_bridge.game.problem import FIELD_TAGS

IDENTIFYING_TAGS = ("Event", "Site", "Date", "West", "North", "East", "South", "Scoring")
"""The tags that every exported game has, and that are no fields of a problem."""
_OTHER_TAGS = """Annotator Application Competition DealId Description DoubleDummyTricks EventDate
    Generator HomeTeam OptimumResultTable OptimumScore Room Round Score ScoreIMP ScoreMP
    ScorePercentage ScoreTable Section Stage Table Time TotalScoreTable VisitTeam"""
KNOWN_NAMES = {
    name.lower(): name for name in (*FIELD_TAGS, *IDENTIFYING_TAGS, *_OTHER_TAGS.split())
}

SUFFIXES = ("!", "?", "!!", "??", "!?", "?!")
"""They are `$1` to `$6` after a call, and `$7` to `$12` after a card."""
SUIT_CODES = SuitCodes("\\", "SHDC")
ALERT = re.compile(r"alert(?:[.!]?$|[:.!]\s+)", re.IGNORECASE)
"""How a note says that its call was alerted."""
ANCHOR = re.compile(r"After (?:call (\d{1,3}) \(\w+\)|([SHDC][2-9TJQKA]))(, note)?: ")
"""How a comment that stands outside a section names its call or card."""
SKIPPED = "^S"
"""In place of a call. It is held as a pass with this mark."""
LONGEST_COMMENT = 250
WRAPPED = 200
"""A comment line this long that ends in a space goes on in the next one."""
BROKEN = "\\"
"""Ends a comment line of the full length that had no space to be wrapped at."""
MORE = "..."
"""Ends a tag value that is too long for its line, and starts the comments that hold the rest."""
SHORTEST_PIECE = 80
"""A value so cut is at least this long."""
