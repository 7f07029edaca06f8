"""Renders traps into pairs."""
