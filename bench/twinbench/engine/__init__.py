"""Runs keyed jobs against endpoints and stores what comes back. It knows nothing of pages."""
