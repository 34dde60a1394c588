"""Playing a friend elsewhere: the protocol, with no screen and no network of its own."""
