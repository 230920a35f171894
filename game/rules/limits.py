"""The numbers that the rules of play turn on."""

LATE_SHARE = 0.85  # From this share of the clock on, anyone may be accused.
FREE_REVIEWS = 3
UNDO_STEPS = 100
OPEN_CARDS = 2
LONGEST_NOTE = 500
LONGEST_LABEL = 60
LONGEST_NAME = 40
LONGEST_QUESTION = 300
MISSTEP_SECONDS = 20.0
MOST_NOTES = 400
MOST_CARDS = 499  # From 500 cards on, networkx needs scipy for a spring layout.
