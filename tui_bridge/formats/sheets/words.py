"""The words of a score sheet, in every language that is read."""

import re

from tui_bridge.game.scoring.outcomes import WhistCall

SPELLINGS = {
    "whist": "whist|w|вист|в",
    "pass": "pass|p|passo|пас|п",
    "half": "half(?:-whist)?|h|mezzo|m|пол(?:виста)?",
    "misere": "mis[eè]re|mizere?|mis|m|мизер|миз|м",
    "all_pass": "all[- ]?pass|tutti passano|распас(?:ы|овка)?",
    "all_pass_short": "ap|tp|р",
    "dealer": "dealer|mazziere|сда[её]т|сдающий",
    "pool": "pool|pozzo|пуля",
    "mountain": "mountain|montagna|гора",
    "whists": "whists|висты",
    "players": "players|giocatori|игроки",
    "title": "title|titolo|название",
    "target": "target|traguardo|пуля(?: до)?|до",
    "convention": "convention|convenzione|конвенция",
    "sochi": "sochi|so[cč]i|сочи(?:нка)?",
    "leningrad": "leningrado?|ленинград(?:ка)?|питер",
    "rostov": "rostov|ростов",
}


def meaning(word: str, *among: str) -> str | None:
    return next((name for name in among if re.fullmatch(SPELLINGS[name], word, re.I)), None)


def calls_in(word: str) -> list[WhistCall]:
    """One call, or two initials such as `wp`; none if it is another word."""
    for parts in ([word], list(word) if len(word) == 2 else [word]):
        found = [meaning(part, "whist", "pass", "half") for part in parts]
        if all(found):
            return [WhistCall(name) for name in found]
    return []
