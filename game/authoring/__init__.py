"""Writing a case: edits as data, their undoing, and what makes a draft playable."""
