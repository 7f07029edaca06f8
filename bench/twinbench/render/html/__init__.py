"""The shell and the look that every HTML report shares."""
