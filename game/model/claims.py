"""Claims: what a file or a card says, in a form that the solver can reason about.

Times are minutes after the midnight that began the day of the crime. A span includes its start
and not its end.
"""

from typing import Annotated

from msgspec import Meta, Struct

Minute = Annotated[int, Meta(ge=0, le=48 * 60)]


class _Tagged(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class Named(_Tagged, frozen=True, tag="named"):
    person: str


class Marked(_Tagged, frozen=True, tag="marked"):
    """Whoever bears this mark."""

    mark: str


class Using(_Tagged, frozen=True, tag="using"):
    """Whoever had this coat or pass at the time."""

    thing: str


Who = Named | Marked | Using


class Span(_Tagged, frozen=True, tag="span"):
    start: Minute
    end: Minute


class During(_Tagged, frozen=True, tag="during"):
    event: str


class ByClock(_Tagged, frozen=True, tag="by_clock"):
    """A span as one clock showed it."""

    clock: str
    start: Minute
    end: Minute


When = Span | During | ByClock


class At(_Tagged, frozen=True, tag="at"):
    """Someone was in a room throughout. A suspect who says it of another was there too."""

    who: Who
    room: str
    when: When


class NotAt(_Tagged, frozen=True, tag="not_at"):
    who: Who
    room: str
    when: When


class Empty(_Tagged, frozen=True, tag="empty"):
    """No suspect was in the room."""

    room: str
    when: When


class Happened(_Tagged, frozen=True, tag="happened"):
    event: str
    start: Minute
    end: Minute


class ClockRuns(_Tagged, frozen=True, tag="clock_runs"):
    """`fast` is in minutes: zero for a clock that is right, negative for a slow one."""

    clock: str
    fast: Annotated[int, Meta(ge=-720, le=720)]


class Bears(_Tagged, frozen=True, tag="bears"):
    person: str
    mark: str


class Owns(_Tagged, frozen=True, tag="owns"):
    person: str
    thing: str


class Lent(_Tagged, frozen=True, tag="lent"):
    """The thing was out of its owner's hands, with a bystander, all evening."""

    thing: str


class Scene(_Tagged, frozen=True, tag="scene"):
    room: str


class After(_Tagged, frozen=True, tag="after"):
    """The crime was done no earlier than this."""

    time: Minute


class Before(_Tagged, frozen=True, tag="before"):
    time: Minute


class Needs(_Tagged, frozen=True, tag="needs"):
    """The culprit had this key, secret or skill."""

    means: str


class Only(_Tagged, frozen=True, tag="only"):
    means: str
    group: str


class Members(_Tagged, frozen=True, tag="members"):
    """Every suspect in the group."""

    group: str
    people: tuple[str, ...]


class Motive(_Tagged, frozen=True, tag="motive"):
    person: str
    motive: str


class Knew(_Tagged, frozen=True, tag="knew"):
    person: str
    motive: str


class Far(_Tagged, frozen=True, tag="far"):
    """The room is this many minutes from every other."""

    room: str
    minutes: Annotated[int, Meta(ge=1, le=720)]


class Apparently(_Tagged, frozen=True, tag="apparently"):
    """The claim holds unless some file gives a sign of the doubt."""

    claim: After | Before | Scene | Needs | Far
    doubt: str


class Sign(_Tagged, frozen=True, tag="sign"):
    doubt: str


class Withheld(_Tagged, frozen=True, tag="withheld"):
    """No innocent knows this detail of the crime, unless they were told."""

    detail: str


class Told(_Tagged, frozen=True, tag="told"):
    person: str
    detail: str


class Mentions(_Tagged, frozen=True, tag="mentions"):
    """The author of the file knows this detail."""

    detail: str


class MayHaveAccomplice(_Tagged, frozen=True, tag="may_have_accomplice"):
    pass


Claim = (
    At
    | NotAt
    | Empty
    | Happened
    | ClockRuns
    | Bears
    | Owns
    | Lent
    | Scene
    | After
    | Before
    | Needs
    | Only
    | Members
    | Motive
    | Knew
    | Far
    | Apparently
    | Sign
    | Withheld
    | Told
    | Mentions
    | MayHaveAccomplice
)
