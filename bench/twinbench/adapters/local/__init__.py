"""Models that run in this process. They need the `local` extra."""
