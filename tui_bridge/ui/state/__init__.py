"""What the app holds while it runs: the list, the play and the settings in force."""
