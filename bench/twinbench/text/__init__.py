"""Reading text: what a page shows, the passages that bear on a claim, and the JSON in a reply."""
