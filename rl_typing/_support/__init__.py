"""Helpers that several topics share. None of them is public."""
