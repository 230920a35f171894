"""The campaign: five days to save the agency."""
