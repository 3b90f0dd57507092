"""The compiled search for arrow switches."""
