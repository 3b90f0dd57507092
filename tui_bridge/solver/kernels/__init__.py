"""The compiled search. docs/search.md explains it; `entry` is the module to load."""
