"""The compiled part of the dealer. Load `entry` through `support.kernel_cache`."""
