"""Bounds on the chance of being in a region after many trials."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from flint import arb, ctx

from exactstop.engine.boundary.algebra import sign_of
from exactstop.engine.endless.regions import HalfPlane, Region
from exactstop.numbers.arithmetic import Scalar
from exactstop.numbers.enclosure import Ball, ball

_BITS = 128


@dataclass(frozen=True)
class Decay:
    """A bound of scale * rate**t on a probability, for every t. The rate is below 1."""

    scale: Ball
    rate: Ball

    def moment(self, horizon: int, degree: int) -> Ball:
        """A bound on the mean of N**degree over an event after `horizon` that lies within this bound.

        The sum over t >= horizon of (t + 1)**d * rate**t is at most (horizon + 1)**d * rate**horizon times the
        sum over j of (j + 1)**d * rate**j, which is at most d! / (1 - rate)**(d + 1).
        """
        with ctx.workprec(_BITS):
            growth = arb(horizon + 1) ** degree * math.factorial(degree) / (1 - self.rate) ** (degree + 1)
            return (self.scale * self.rate**horizon * (growth if degree else 1)).upper()


def leaving(region: Region, p: Scalar) -> Decay | None:
    """The chance of ever being in `region` at t trials or later, if the walk drifts out through a side."""
    decays = [decay for side in region.sides if sign_of(side.drift(p)) < 0 and (decay := _chernoff(side, p))]
    return min(decays, key=lambda decay: float(decay.rate.log()), default=None)


def _chernoff(side: HalfPlane, p: Scalar) -> Decay | None:
    """exp(theta * side) / rate**t is a martingale for any theta > 0, and Ville's inequality applies to it."""
    with ctx.workprec(_BITS):
        success, failure = ball(p, _BITS), ball(1 - p, _BITS)
        up, down, offset = (ball(value, _BITS) for value in side[:3])
        best = (-failure * down / (success * up)).log() / (up - down)
        theta = best.mid() if best.is_finite() and best > 0 else (3 / abs(up).max(abs(down))).mid()
        rate = (success * (theta * up).exp() + failure * (theta * down).exp()).upper()
        return Decay((theta * offset).exp().upper(), rate) if theta > 0 and rate < 1 else None


def _walls(region: Region, p: Scalar, orientation: int) -> list[Scalar]:
    """Each c for which the region has orientation * (k - p*n) <= c."""
    level = [side for side in region.sides if not sign_of(side.drift(p))]
    slopes = [(side.per_failure - side.per_success) * orientation for side in level]
    return [
        side.offset / (slope + Fraction(0))
        for side, slope in zip(level, slopes, strict=True)
        if sign_of(slope) > 0
    ]


def recurs_beyond(regions: Sequence[Region], p: Scalar) -> bool:
    """Whether the walk is sure to be outside all the regions at some time. k - p*n swings without bound."""
    staying = [region for region in regions if not leaving(region, p)]
    if not staying:
        return True
    return bool(0 < p < 1) and any(all(_walls(region, p, side) for region in staying) for side in (-1, 1))


def confined(regions: Sequence[Region], p: Scalar) -> list[Decay] | None:
    """Bounds whose sum exceeds the chance of being in one of the regions at each of the first t looks."""
    decays = [leaving(region, p) for region in regions]
    level = [region for region, decay in zip(regions, decays, strict=True) if not decay]
    found = [decay for decay in decays if decay]
    if not level:
        return found
    walls = [[_walls(region, p, side) for region in level] for side in (-1, 1)]
    if not (0 < p < 1 and all(map(all, walls))):
        return None
    with ctx.workprec(_BITS):
        # By Wald's identity the walk leaves a strip of this width in width**2 / (4pq) trials on average, so by
        # Markov's inequality it outlasts e times that with chance 1/e at most. Either it is in a region that
        # it drifts out of during the second half of the t trials, or it spends that whole half in the strip.
        width = 2 + sum(max(ball(each[0], _BITS).upper() for each in side) for side in walls)
        block = arb(1).exp() * width**2 / (4 * ball(p, _BITS) * ball(1 - p, _BITS)) + 1
        strip = Decay(arb(2).exp().upper(), (-1 / (2 * block)).exp().upper())
        halved = [Decay(decay.scale, decay.rate.sqrt().upper()) for decay in found]
    return [strip, *halved] if all(decay.rate < 1 for decay in (strip, *halved)) else None
