"""The compiled part of scripts. Load `entry` through `load_kernels`."""
