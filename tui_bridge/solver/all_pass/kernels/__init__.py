"""The compiled search of selfish play. Load `entry` through `load_kernels`."""
