"""Reports as tables, whatever they are about and whichever format they go to."""
