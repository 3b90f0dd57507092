"""Choosing a card from what one seat may know."""
