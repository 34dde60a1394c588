"""The page that shows a hint, and the parts that other pages of study share.

What a hint advises is decided in tutor/advice.py.
"""
