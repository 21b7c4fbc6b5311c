"""The recipe for the discourse encoder, its unit segmenters and its parsing heads."""
