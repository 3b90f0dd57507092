"""What all kernels share, and the cache that they are compiled into."""
