"""Printing the cards and dealing the boards from the movements screen."""

from tui_bridge.dealing import deal_boards
from tui_bridge.game import Problem
from tui_bridge.movements.evening import Evening
from tui_bridge.publish.movement_print import EXTENSIONS, PARTS, format_for, print_movement
from tui_bridge.ui.files.asking import save_file
from tui_bridge.ui.files.export import export_problems
from tui_bridge.ui.files.waiting import Pace, wait_for
from tui_bridge.ui.movements import forms
from tui_bridge.ui.movements.workbench import Workbench
from tui_bridge.ui.state.session import Entry
from tui_bridge.ui.studio import Studio


async def print_cards(app: Studio, bench: Workbench, evening: Evening) -> None:
    if not (values := await forms.ask_what_to_print(app, evening)):
        return
    bench.set_size = values["set_size"]
    evening, say, paper = Evening(evening.movement, bench.set_size), app.tr, app.preferences.paper
    parts = tuple(PARTS) if values["parts"] == "all" else (values["parts"],)
    stem = bench.path.stem if bench.path else "movement"
    await save_file(
        app,
        f"{stem}-cards{EXTENSIONS[values['format']]}",
        lambda path: print_movement(evening, format_for(path), say, parts, paper),
        say("keys.movement.print"),
        made_from=[bench.path] if bench.path else [],
    )


async def deal(app: Studio, bench: Workbench, evening: Evening) -> None:
    """The boards become the problem list, and the export screen offers to print them."""
    values = await forms.ask_what_to_deal(app, evening)
    if not values or not await app.may_discard():
        return
    bench.set_size = values["set_size"]
    count = Evening(evening.movement, bench.set_size).last_board

    def work(pace: Pace) -> list[Problem]:
        return list(pace.through(deal_boards(boards=count, stop=pace.stop)))

    if boards := await wait_for(app, app.tr("dealing.dealing"), work, count):
        app.session.open(map(Entry, boards), evening.movement.title, dirty=True)
        await export_problems(app, boards, "boards", are_records=True)
