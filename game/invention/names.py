"""Made-up names that a child can say in English, Dutch or German.

They are put together from whole syllables, so that no rude word comes about by chance.
"""

from __future__ import annotations

from random import Random

_STARTS = (
    "Bam Bel Blib Blom Bol Dab Drom Fen Flim Flo Frib Glim Glob Grum Hum Jub Kib Kwab Lum Mim "
    "Mog Mur Nib Nom Pem Plim Plom Pom Quib Ril Rum Sib Snor Tam Tof Tril Tum Wib Wum Zab Zim Zor"
)
_MIDDLES = "a o i ala olo ili ado ari"
_SHORT_ENDS = "o i a el le et ix us ik"
_ENDS = "bel bo dil don doo fin flop kin ling lo lu mo mop nook pod pop puff rex saur wig zel zo"
_LONG_NAME_ABOVE_TILES = 48
_SHORT_NAME_BELOW_TILES = 16


def name(size: int, rng: Random) -> str:
    """The larger the creature, the longer its name."""
    start = rng.choice(_STARTS.split())
    if size < _SHORT_NAME_BELOW_TILES:
        return start + rng.choice(_SHORT_ENDS.split())
    middles = [
        middle
        for middle in _MIDDLES.split()
        if (len(middle) > 1) == (size > _LONG_NAME_ABOVE_TILES)
    ]
    return start + rng.choice(middles) + rng.choice(_ENDS.split())
