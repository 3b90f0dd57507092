"""Choosing the two cards to lay away in preferans, and the contract."""
