"""Wrong usage is told in the user's language."""

import ast
import re
from pathlib import Path

import click
import pytest

import tui_bridge
from tests.commands import run
from tui_bridge.cli.usage import KEYS
from tui_bridge.settings.language import strings_of

COMPLAINT = re.compile(r"UsageError|ClickException|Bad\w+|MissingParameter|fail")


def bare_words(node):
    """Literal text in an expression, outside the calls that translate."""
    if isinstance(node, ast.Constant):
        return re.findall(r"[A-Za-z]{2,}", str(node.value))
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") not in ("join", "format"):
        return []
    return [word for child in ast.iter_child_nodes(node) for word in bare_words(child)]


def bare_complaints(source):
    tree = ast.parse(source)
    assignments = (node for node in ast.walk(tree) if isinstance(node, ast.Assign))
    values = {ast.unparse(node.targets[0]): node.value for node in assignments}
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if COMPLAINT.fullmatch(ast.unparse(call.func).rpartition(".")[2]):
            texts = [*call.args[:1], *(k.value for k in call.keywords if k.arg == "message")]
            if any(bare_words(values.get(ast.unparse(text), text)) for text in texts):
                yield ast.unparse(call)


def test_no_usage_error_of_ours_is_bare_english():
    sources = (Path(tui_bridge.__file__).parent / "cli").rglob("*.py")
    assert [call for path in sources for call in bare_complaints(path.read_text("utf-8"))] == []


def test_the_scan_finds_bare_english():
    source = """
click.UsageError("A PDF needs a file")
ctx.fail(f"No such {thing}")
text = "too many"
BadParameter(text)
click.BadParameter(say("usage.extra"), param_hint="--bid")
"""
    assert len(list(bare_complaints(source))) == 3


def test_click_still_words_its_complaints_as_we_expect():
    source = "".join(path.read_text("utf-8") for path in Path(click.__file__).parent.glob("*.py"))
    assert [
        english for english in KEYS if english.encode("unicode_escape").decode() not in source
    ] == []
    assert set(KEYS.values()) <= strings_of("english").keys()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("show", "Не указан аргумент 'SOURCE...'"),
        ("show x --jsno", "Нет параметра '--jsno'. Может быть, '--json'?"),
        ("score 4S много", "'много' — не целое число"),
        ("--threads 0", "0 выходит за пределы"),
        ("layouts x --unknown N", "'N' не подходит; можно"),
        ("paths one", "Лишние аргументы: one"),
        ("shwo", "Нет такой команды или файла"),
        ("table x -o y.lin", "только в PBN"),
    ],
)
def test_complaints_in_russian(monkeypatch, arguments, told):
    monkeypatch.setenv("LANGUAGE", "ru")
    result = run(*arguments.split())
    assert result.returncode == 2
    assert told in result.stderr
    assert result.stderr.startswith("Вызов: ")
    assert not re.search("Error|Try|Invalid", result.stderr)


def test_help_loads_no_language_and_stays_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "it")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    result = run("--help")
    assert result.stdout.startswith("Usage: ")
    assert "tui_bridge.cli.usage" in result.stderr
    assert "tui_bridge.settings" not in result.stderr
