"""What goes wrong with a stored file. Each message is written for the player."""


class Unreadable(Exception):
    pass


class Damaged(Unreadable):
    pass


class TooNew(Unreadable):
    pass


class InUse(Unreadable):
    pass


class TooLarge(Unreadable):
    pass
