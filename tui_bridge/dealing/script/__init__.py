"""Scripts in the language of Dealer: reading them, dealing to them and their actions."""
