"""The right play when the opponents' cards are hidden."""
