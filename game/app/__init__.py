"""The window, its main loop, and the routing of input to scenes."""
