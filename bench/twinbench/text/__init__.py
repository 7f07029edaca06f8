"""Finding the part of a long text that bears on a claim. Checkers and judges share it."""
