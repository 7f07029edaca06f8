"""Typed values as people write them: reading, comparing and finding them."""
