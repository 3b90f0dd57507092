"""Writing files so that nothing in them is lost."""
