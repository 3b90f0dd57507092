"""The preferans score sheet as text: a file, and the line for each deal in it."""
