"""The rules of play, as pure functions of a case and a match."""
