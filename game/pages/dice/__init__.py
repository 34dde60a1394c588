"""Fair dice: the seal, the check and the charts; and tapping in real dice."""
