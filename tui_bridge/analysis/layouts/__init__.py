"""Solving every layout of two hidden hands, shape by shape."""
