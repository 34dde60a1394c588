"""Tools for distant play: a relay of our own, simulated devices on a bad link, and the benchmark."""
