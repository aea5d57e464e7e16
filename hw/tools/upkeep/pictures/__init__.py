"""pictures: photographs of the real windows, for the docs."""
