"""Why one play beats another: facts found on the two boards that they leave, and a sentence for each."""
