"""A small match and a small evening, on a deal whose play can be seen at a glance.

South has twelve hearts and a spade, and North the top diamonds and clubs. Only the lead of West's
spade ace holds a heart contract to twelve tricks.
"""

from tui_bridge.formats.events.reader import read_event
from tui_bridge.formats.sources import Entry, read_text

DEAL = "N:K.2.AKQJT9.AKQJT 76543..432.65432 2.AKQJT9876543.. AQJT98..8765.987"
OTHER_DEAL = "N:K.2.AKQJT9.AKQJT AQJT98..8765.987 2.AKQJT9876543.. 76543..432.65432"
_HANDS = "md|3S2HAKQJT9876543DC,SAQJT98HD8765C987,SKH2DAKQJT9CAKQJT,|sv|o|"
COLUMNS = r"PairId_NS\2R;PairId_EW\2R;Contract\5L;Declarer\1R;Result\2R"


def room(label, contract, cards, claim):
    play = "".join(f"pc|{card}|" for card in cards.split())
    return f"qx|{label}|{_HANDS}mb|p|mb|p|mb|{contract}|mb|p|mb|p|mb|p|{play}mc|{claim}|pg||\n"


HEADER = "vg|Cup,Final,I,1,2,Reds,10,Blues,0|\npn|Sam,Wes,Nora,Eve,Sid,Walt,Nina,Ed|pg||\n"
MATCH = (
    HEADER
    + room("o1", "6H", "SA SK S3 S2", 12)
    + room("c1", "4H", "SA SK S3 S2", 12)
    + room("o2", "7H", "SA SK S3 S2", 12)
    + room("c2", "7H", "D8 DA D2 S2", 13)
)
"""The Reds win 11 IMPs in the bidding on board 1, and lose 17 by Walt's lead on board 2."""


def board(number, *rows, columns=COLUMNS, deal=DEAL):
    tags = f'[Board "{number}"]\n[Vulnerable "None"]\n' + (f'[Deal "{deal}"]\n' if deal else "")
    return "\n".join([f'{tags}[ScoreTable "{columns}"]', *rows, "", ""])


EVENING = board(1, "1 2 6H S 12", "3 4 4H S 13", "5 6 7H S 12") + board(
    2, "2 3 4H S 12", "4 5 4H S 12", "6 1 7H S 13"
)


def read(text):
    found = list(read_text(text))
    assert all(isinstance(entry, Entry) for entry in found), found
    return read_event(found)
