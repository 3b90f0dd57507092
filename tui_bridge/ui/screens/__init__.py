"""The main screen, help, the palette and the settings, and the actions of every screen."""
