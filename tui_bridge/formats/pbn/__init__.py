"""PBN 2.1, the Portable Bridge Notation."""
