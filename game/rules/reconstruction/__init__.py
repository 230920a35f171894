"""The evening as it really went: its state at any minute, its happenings, and their playback."""
