"""Away from the board: searching the rooms, and questioning the people."""
