"""Writing a case, and the list of those written or opened."""
