"""The offline checker: its model, what the model reads, and how it is fitted."""
