"""Asking whether a page supports a value: the experiment, and the same for any page."""
