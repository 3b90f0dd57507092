"""The compiled part of the dealer. Load `entry` through `load_kernels`."""
