"""Intervals and paired tests for counts that are clustered by trap."""
