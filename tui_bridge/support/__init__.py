"""What every layer needs: errors, folders, atomic files, stopping and the compile cache."""
