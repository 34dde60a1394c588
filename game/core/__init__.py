"""What both games share, with no screen: states, records, dice and thinking."""
