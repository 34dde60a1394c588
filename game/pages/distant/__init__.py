"""Playing a friend elsewhere: inviting, joining, and who is at the table."""
