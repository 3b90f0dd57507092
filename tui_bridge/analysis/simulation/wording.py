"""A simulation's results in words and figures, the same on the screen and on the command line."""

from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.reading import reading_note
from tui_bridge.analysis.simulation.comparison import Comparison, Outcome
from tui_bridge.analysis.simulation.frequencies import Frequencies, Frequency
from tui_bridge.analysis.simulation.question import Option
from tui_bridge.analysis.wording import duration, figure, grouped, percent, seats_text, stakes_text
from tui_bridge.dealing.language.terms import Pattern
from tui_bridge.game.notation import Notation
from tui_bridge.support.errors import Translator


def option_text(option: Option, say: Translator) -> str:
    if option.leads:
        return option.leads[0].suit.symbol + Notation.of(say).ranks(option.leads)
    return " / ".join(contract_text(choice, say) for choice in option.choices)


def cases_text(outcome: Outcome, say: Translator) -> str:
    """When each contract of an option is played, and how often that was."""
    shares = [f"{boards / sum(outcome.played):.0%}" for boards in outcome.played]
    cases = [
        say(
            "simulation.case",
            contract=contract_text(case.option, say),
            words=case.words,
            share=share,
        )
        for case, share in zip(outcome.option.cases, shares, strict=False)
    ]
    last = contract_text(outcome.option, say)
    return ", ".join([*cases, say("simulation.otherwise", contract=last, share=shares[-1])])


def contract_text(option: Option, say: Translator) -> str:
    return say("simulation.option", contract=option.contract, seat=option.declarer)


def progress_text(result: Comparison | Frequencies, say: Translator) -> str:
    done, wanted = grouped(result.boards, say), grouped(result.wanted, say)
    if result.boards == result.wanted:
        return say("simulation.done", boards=done)
    return say("simulation.partly_done", boards=done, wanted=wanted)


def time_left_text(result: Comparison | Frequencies, say: Translator) -> str:
    left = result.seconds_left if isinstance(result, Comparison) else None
    return "" if left is None else say("simulation.time_left", time=duration(left))


def terms_text(comparison: Comparison, say: Translator) -> str:
    """Whose scores these are, and at what stakes."""
    question, first = comparison.question, comparison.question.options[0]
    side = question.objective.side_of(question.chooser)
    stakes = question.stakes(first)
    terms = (
        say(f"vulnerable.{question.vulnerable}")
        if "vulnerable" in stakes.terms
        else stakes_text(stakes, say)
    )
    text = say("simulation.scores_for", side=seats_text(side, say), terms=terms)
    text += "".join(f"\n{cases_text(o, say)}" for o in comparison.outcomes if o.option.cases)
    if question.auction:
        text += "\n" + say(reading_note(question.leaders_view, reads=True).key)
    return f"{contract_text(first, say)}. {text}" if first.leads else text


def comparison_rows(comparison: Comparison, say: Translator) -> list[list[str]]:
    """The header, and a row for each option."""
    first = comparison.outcomes[0]
    columns = ["lead", "tricks", "beats"] if first.option.leads else ["contract", "tricks", "makes"]
    columns += ["score"] + ["imps"] * bool(first.imps) + ["matchpoints"] * bool(first.matchpoints)
    header = [
        say(f"simulation.column.{column}", game=comparison.question.game) for column in columns
    ]
    return [header, *(_row(outcome, say) for outcome in comparison.listed)]


def _row(outcome: Outcome, say: Translator) -> list[str]:
    chance = outcome.beats if outcome.option.leads else outcome.chance
    row = [option_text(outcome.option, say), figure(outcome.tricks, 2), percent(chance)]
    row.append(figure(outcome.score, 0, signed=True))
    row += [figure(outcome.imps, 2, signed=True)] if outcome.imps else []
    return row + ([percent(outcome.matchpoints)] if outcome.matchpoints else [])


def trick_shares(outcome: Outcome) -> dict[int, float]:
    """The share of boards for each number of tricks, from the fewest seen to the most."""
    seen = [tricks for tricks, count in enumerate(outcome.counts) if count]
    return {n: outcome.counts[n] / sum(outcome.counts) for n in range(seen[0], seen[-1] + 1)}


def pattern_text(lengths: tuple[int, ...]) -> str:
    return str(Pattern(lengths, in_order=False))


def frequency_heading(table: Frequency, say: Translator) -> str:
    if not table.game.counts_points:
        return say(table.holder.title.key)
    return say("simulation.frequencies_of", who=table.holder.title, mean=figure(table.mean_hcp, 2))


def frequency_rows(table: Frequency, say: Translator) -> dict[str, list[tuple[str, Estimate]]]:
    """By title, the shares of the point counts, in a game that has them, and of the patterns."""
    points = [(str(points), table.share(count)) for points, count in table.hcp.items()]
    shapes = [(pattern_text(shape), table.share(count)) for shape, count in table.shapes.items()]
    titled = {say("common.hcp"): points} if table.game.counts_points else {}
    return titled | {say("dealing.field.shape"): shapes}
