"""Turns a saved web page into a pair, by cutting every statement of one value out of a copy."""
