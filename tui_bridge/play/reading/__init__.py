"""What the auction and the play tell about the hidden hands."""
