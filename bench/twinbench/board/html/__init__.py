"""The board as one HTML file, with its plots and the cases behind every figure."""
