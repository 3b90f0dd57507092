"""The compiled search. docs/search.md explains it; the `_entry` modules are loaded."""
