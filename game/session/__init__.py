"""A running match: its clock, its announcements and its autosave."""
