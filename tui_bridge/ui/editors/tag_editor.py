"""The editor of PBN tags: a line for each, with the rows of a table indented under it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.formats import Entry, read_text, to_text
from tui_bridge.game import Problem, Tag
from tui_bridge.game.problem import FIELD_TAGS
from tui_bridge.support.errors import MalformedError
from tui_bridge.support.text import printable
from tui_bridge.ui.editors.editor import Editor
from tui_bridge.ui.widgets.fields import TextBox

_USUAL = ("Event", "Site", "Date", "West", "North", "East", "South", "Scoring")
_SPELLINGS = {name.casefold(): name for name in (*_USUAL, *FIELD_TAGS)}
_PLAIN = re.compile(r"([A-Za-z]\w*)\s*:(.*)", re.ASCII)
_AS_IN_PBN = re.compile(r'\[\s*([A-Za-z]\w*)\s*"(.*)"\s*\]', re.ASCII)


class TagEditor(Editor):
    KIND = "tags"
    TITLE_KEY = "editor.tags"
    DEFAULT_CSS = "TagEditor .body { padding: 0 1; } TagEditor TextArea { height: 1fr; }"

    def fields_of(self, problem: Problem) -> Mapping[str, str]:
        unused = (Tag(name, "") for name in _USUAL if problem.tag(name) is None)
        return {"tags": "\n".join(map(_text, (*problem.tags, *unused))) + "\n"}

    def problem(self) -> Problem:
        old = {_text(tag): tag for tag in self.base.tags}
        typed = [old.get(_text(tag), tag) for tag in _read(self.fields["tags"])]
        tags = [tag for tag in typed if tag.value or tag.section or tag in self.base.tags]
        for tag in tags:
            if tag not in self.base.tags:
                _check(tag, tags, self.base)
        return replace(self.base, tags=tuple(tags))

    def compose_body(self) -> ComposeResult:
        yield Static(self.painter.prose(self.tr("editor.tags_hint")), classes="muted")
        yield TextBox(self.fields["tags"], classes="gap", show_line_numbers=True)

    def on_text_area_changed(self, event: TextBox.Changed) -> None:
        self.follow({"tags": event.text_area.text})


def _text(tag: Tag) -> str:
    rows = (f"  {row.strip()}" for row in tag.section)
    return printable("\n".join([f"{tag.name}: {tag.value.strip()}", *rows]))


def _read(text: str) -> list[Tag]:
    tags: list[Tag] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        if line[0].isspace() and tags:
            tags[-1] = replace(tags[-1], section=(*tags[-1].section, line.strip()))
        elif match := _PLAIN.fullmatch(line.strip()) or _AS_IN_PBN.fullmatch(line.strip()):
            tags.append(Tag(_SPELLINGS.get(match[1].casefold(), match[1]), match[2].strip()))
        else:
            raise MalformedError("editor.bad_tag_line", line=number)
    return tags


def _check(tag: Tag, tags: list[Tag], problem: Problem) -> None:
    if tag.name in FIELD_TAGS:
        raise MalformedError("editor.field_tag", name=tag.name)
    if sum(other.name.casefold() == tag.name.casefold() for other in tags) > 1:
        raise MalformedError("editor.tag_twice", name=tag.name)
    # What PBN can hold is for its reader and writer to say.
    found = list(read_text(to_text([Problem(problem.deal, tags=(tag,))], "pbn")[0]))
    back = [kept for f in found if isinstance(f, Entry) for kept in f.problem.tags]
    if [(t.value, t.section) for t in back] != [(tag.value, tag.section)]:
        raise MalformedError("editor.unwritable_tag", name=tag.name)
