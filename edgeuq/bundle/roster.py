"""Whom a model has met, as salted hashes. `edgeuq.data.overlap` makes and searches them."""

from dataclasses import dataclass, replace
from typing import Literal

# "inherited" trained the model that training started from, and "calibrated_start" calibrated it.
Role = Literal["inherited", "calibrated_start", "trained", "calibrated", "adapted"]
_IN_A_SUCCESSOR: dict[Role, Role] = {"trained": "inherited", "calibrated": "calibrated_start"}


@dataclass(frozen=True)
class Group:
    """A group holds the recordings of one step of fitting.

    Hashes are sorted, joined and in base 64.
    """

    role: Role
    salt: str
    sounds: str  # one hash for each file
    ids: str  # one hash for each patient's id
    slow_ids: bool = False  # whether they went through scrypt, as all do but a public set's


@dataclass(frozen=True)
class Roster:
    """A roster lists whom a model has met.

    The default is that of a model from before rosters were kept, of which nothing is known.
    """

    groups: tuple[Group, ...] = ()
    complete: bool = False

    def adding(self, *groups: Group) -> "Roster":
        """Return this roster with those of the groups that hold anyone and are not in it yet."""
        new = (group for group in groups if group.sounds and group not in self.groups)
        return replace(self, groups=(*self.groups, *new))

    def only(self, *roles: Role) -> "Roster":
        """Return the part of this roster that has one of the roles."""
        return replace(self, groups=tuple(group for group in self.groups if group.role in roles))

    def inherited(self) -> "Roster":
        """Return what a model that starts from this one's weights takes over."""
        groups = (replace(g, role=_IN_A_SUCCESSOR.get(g.role, g.role)) for g in self.groups)
        return replace(self, groups=tuple(groups))
