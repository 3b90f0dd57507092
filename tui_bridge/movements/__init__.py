"""Duplicate movements: reading, checking, rating, making and improving them."""
