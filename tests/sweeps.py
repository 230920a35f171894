"""Of a long sweep of one assertion, a run takes a sample. `pytest --whole` takes it all."""

whole = False


def sample(things, one_in, turn=0):
    """Never none. Callers that take turns cover all the things between them."""
    things = list(things)
    return things if whole else things[turn % min(one_in, len(things)) :: one_in]


def size(usual, in_whole):
    return in_whole if whole else usual
