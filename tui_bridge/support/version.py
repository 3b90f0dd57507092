"""The release. It stands here so that any layer may read it."""

VERSION = "0.1.0"
