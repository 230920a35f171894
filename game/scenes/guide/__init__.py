"""The guided first case: its welcome, and the sergeant who coaches it."""
