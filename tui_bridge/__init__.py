"""A card-play studio for bridge and preferans."""

__version__ = "0.1.0"
