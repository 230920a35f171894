"""How a match ended: the verdict, and then the proof."""
