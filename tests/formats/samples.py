"""One played board in every format, and ways to read text in a test."""

from tui_bridge.formats import Entry, describe, read_bytes

DEAL = "N:AKQ2.A83.T92.K74 J93.QJT9.K85.Q63 T84.K52.AQJ3.A52 765.764.764.JT98"
PLAY = ["CJ", "C4", "C3", "CA", "ST", "S5"]
ENDING = "N:AQ.2.. .K.9.8 32...A K5.A.."

PBN = f"""[Event "Club pairs"]
[Board "7"]
[Dealer "S"]
[Vulnerable "All"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "3NT"]
[Auction "S"]
1NT Pass 3NT AP
[Play "W"]
CJ C4 C3 CA
S5 - - ST
*
"""
LIN = (
    "pn|Sue,Wes,Ned,Eve|st||md|1ST84HK52DAQJ3CA52,S765H764D764CJT98,SAKQ2HA83DT92CK74,|rh||"
    "ah|Board 7|sv|b|mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|pg||\n"
    "pc|CJ|pc|C4|pc|C3|pc|CA|pg||pc|ST|pc|S5|\n"
)
LINK = (
    "https://www.bridgebase.com/tools/handviewer.html?s=st84hk52daqj3ca52&w=s765h764d764cjt98"
    "&n=sakq2ha83dt92ck74&d=s&v=b&b=7&a=1np3nppp&p=cjc4c3casts5\n"
)
DEEP_FINESSE = """Deal: 7                                AKQ2 A83 T92 K74
Contract: 3NT-South   765 764 764 JT98                  J93 QJT9 K85 Q63
OnLead: West                           T84 K52 AQJ3 A52
Lead: CJ C4 C3 CA ST S5
"""
BTS = f"""deal 7 {DEAL[2:]}
contract 3NT
play CJ C4 C3 CA ST S5
turns 6
comment Count.
"""
DIAGRAM = """Board 7
Dealer: South   Vul: Both
            ♠ A K Q 2
            ♥ A 8 3
            ♦ T 9 2
            ♣ K 7 4
♠ 7 6 5                 ♠ J 9 3
♥ 7 6 4                 ♥ Q J T 9
♦ 7 6 4                 ♦ K 8 5
♣ J T 9 8               ♣ Q 6 3
            ♠ T 8 4
            ♥ K 5 2
            ♦ A Q J 3
            ♣ A 5 2
Contract: 3NT by South
"""
SAMPLES = {
    "pbn": PBN,
    "lin": LIN,
    "link": LINK,
    "deep-finesse": DEEP_FINESSE,
    "bts": BTS,
    "diagram": DIAGRAM,
}


def read(content):
    """The problems, and the faults."""
    results = list(read_bytes(content.encode() if isinstance(content, str) else content))
    problems = [found.problem for found in results if isinstance(found, Entry)]
    return problems, [found for found in results if not isinstance(found, Entry)]


def clean(content):
    problems, faults = read(content)
    assert faults == []
    return problems


def one(content):
    (problem,) = clean(content)
    return problem


def shown(content, *keys):
    description = describe(one(content))
    return tuple(description[key] for key in keys)


def places(faults):
    return [(fault.key, fault.line) for fault in faults]
