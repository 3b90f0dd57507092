"""The preferans auction: what to bid on ten cards, and whether to whist."""
