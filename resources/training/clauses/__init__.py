"""The clause segmenter and parsers of Fan et al. (2023), section 4."""
