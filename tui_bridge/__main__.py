"""`python -m tui_bridge` is the `tui-bridge` command."""

from tui_bridge.cli import main

if __name__ == "__main__":
    main()
