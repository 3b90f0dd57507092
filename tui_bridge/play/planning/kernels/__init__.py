"""The compiled search over plans. Only `load_kernels` imports it."""
