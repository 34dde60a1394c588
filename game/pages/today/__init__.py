"""Today's match and today's puzzle, which are the same for everybody."""
