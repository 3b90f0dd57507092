"""An all-pass deal with open cards: what each seat can be sure of, and each playing for itself."""
