"""Times and numbers as people say them."""

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = {2: "twenty", 3: "thirty", 4: "forty", 5: "fifty"}


def number(value: int) -> str:
    if value < len(_UNITS):
        return _UNITS[value]
    tens, units = divmod(value, 10)
    return f"{_TENS[tens]}-{_UNITS[units]}" if units else _TENS[tens]


def spoken_time(minute: int) -> str:
    hour, past = divmod(minute, 60)
    if past == 0:
        return _hour(hour) if hour % 12 == 0 else f"{_hour(hour)} o’clock"
    if past == 30:
        return f"half past {_hour(hour)}"
    if past < 30:
        return f"{_share(past)} past {_hour(hour)}"
    return f"{_share(60 - past)} to {_hour(hour + 1)}"


def _hour(hour: int) -> str:
    return {0: "midnight", 12: "noon"}.get(hour % 24) or number(hour % 12)


def _share(minutes: int) -> str:
    return "a quarter" if minutes == 15 else number(minutes)
