"""Red String. This package is internal: the command line and file formats are the interface."""

__version__ = "0.1.0"
