"""The PBN tags that carry a trick table and par."""

from collections.abc import Mapping

from tui_bridge.game import Problem, Seat, Strain, Tag

_DECLARERS = (Seat.NORTH, Seat.SOUTH, Seat.EAST, Seat.WEST)
_STRAINS = (Strain.NO_TRUMP, Strain.SPADES, Strain.HEARTS, Strain.DIAMONDS, Strain.CLUBS)


def with_trick_table(
    problem: Problem, tricks: Mapping[Seat, Mapping[Strain, int]], par_score: int | None = None
) -> Problem:
    """With a bridge deal's tricks by declarer and strain, and its par for North-South."""
    cells = [(seat, strain, tricks[seat][strain]) for seat in _DECLARERS for strain in _STRAINS]
    rows = tuple(f"{seat} {strain:>2} {count:>2}" for seat, strain, count in cells)
    tags = [
        Tag("DoubleDummyTricks", "".join(f"{count:x}" for _, _, count in cells)),
        Tag("OptimumResultTable", r"Declarer;Denomination\2R;Result\2R", rows),
    ]
    if par_score is not None:
        tags.append(Tag("OptimumScore", f"NS {par_score}"))
    for tag in tags:
        problem = problem.with_tag(tag)
    return problem
