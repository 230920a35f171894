"""One file or folder a screen. Popups are scenes too."""
