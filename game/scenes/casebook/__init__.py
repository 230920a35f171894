"""The casebook: twelve chosen cases, in rising difficulty."""
