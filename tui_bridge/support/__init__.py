"""What every layer needs: errors, folders, stopping, stored files and the compile cache."""
