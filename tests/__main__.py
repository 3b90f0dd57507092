"""`python -m tests`: the linters, the type check, and then every test."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LINT_IMPORTS = "from importlinter.cli import lint_imports; raise SystemExit(lint_imports())"
# Compiled here once, rather than by every test process that first needs them.
COMPILE = """
import sys
from concurrent.futures import ThreadPoolExecutor
from tui_bridge.support.compiled.kernel_cache import load_kernels
list(ThreadPoolExecutor().map(load_kernels, sys.argv[1:]))
"""


def kernel_modules():
    entries = sorted(ROOT.glob("tui_bridge/**/kernels/*entry.py"))
    return [".".join(entry.relative_to(ROOT).with_suffix("").parts) for entry in entries]


def main():
    os.environ.setdefault("TUI_BRIDGE_CACHE", str(Path(sys.prefix) / "test-cache"))
    steps = {
        "ruff": ["-m", "ruff", "check", "."],
        "ruff format": ["-m", "ruff", "format", "--check", "."],
        "mypy": ["-m", "mypy"],
        "import-linter": ["-c", LINT_IMPORTS],
        "compiling the kernels": ["-c", COMPILE, *kernel_modules()],
        "pytest": ["-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal", *sys.argv[1:]],
    }
    failed = []
    for name, arguments in steps.items():
        print(f"== {name}", flush=True)
        if subprocess.run([sys.executable, *arguments], cwd=ROOT, check=False).returncode:
            failed.append(name)
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main())
