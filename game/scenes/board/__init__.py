"""The corkboard, the bars and reader around it, and the popups that belong to it."""
