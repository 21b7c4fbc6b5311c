"""The recipe for the networks that read whole documents: `discourse-english` and `discourse-chinese`."""
