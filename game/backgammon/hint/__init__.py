"""The page that shows a hint, and the parts that other pages of study share."""
