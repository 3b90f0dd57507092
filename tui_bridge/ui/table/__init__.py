"""Playing a deal: its values, its keys and the drawing of the table."""
