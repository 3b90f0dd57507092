"""The main screen, help, the palette and the settings."""
