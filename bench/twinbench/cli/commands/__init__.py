"""One thin module per command, over the Python API."""
