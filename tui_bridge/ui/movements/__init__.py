"""The movements screens."""
