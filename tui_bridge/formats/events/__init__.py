"""Matches and sessions of pairs, from the problems of any format and back into PBN."""
