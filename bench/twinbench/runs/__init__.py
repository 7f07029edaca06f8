"""A config, the run folder that it fills, and the grading of what that holds."""
