"""A checkpoint of version 1, from a run that was stopped half way. Never write it again."""

import shutil
from pathlib import Path

from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.layouts.counting import count_layouts
from tui_bridge.game import Deal, Position, Seat, Strain

FOLDER = Path(__file__).with_name("checkpoints")
DEAL = Deal.parse("N:AQ.K4.A3. K7.Q9.J8. J4.AJ.K9. T8.T6.Q7.")
LAYOUTS = Layouts.of(Position.start(DEAL, Strain.NO_TRUMP, Seat.WEST))


def test_a_stopped_run_goes_on(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "checkpoints")
    start, *_, end = count_layouts(LAYOUTS, checkpoints=folder)
    *_, unbroken = count_layouts(LAYOUTS)
    assert 0 < start.histogram.solved < LAYOUTS.count
    assert (end.notices, end.histogram) == ((), unbroken.histogram)
