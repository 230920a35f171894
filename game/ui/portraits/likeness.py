"""Chooses the pieces and proportions that make up one person."""

from random import Random

from game.model.case import Look
from game.ui.portraits.art import Piece, art

_FIRST_MODERN_YEAR = 1960


def period(look: Look) -> str:
    return "past" if look.year < _FIRST_MODERN_YEAR else "present"


def pieces(look: Look, rng: Random) -> list[Piece]:
    face = art("face")
    features = [
        rng.choice([piece for piece in face[kind] if _suits(piece, look)])
        for kind in ("jaw", "eyes", "brows", "nose", "mouth")
    ]
    details = [piece for piece in face["detail"] if _suits(piece, look)]
    return [*features, *details, *_whiskers(look), _hair(look), *_clothes(look), _mark(look)]


def proportions(look: Look, rng: Random) -> dict[str, str]:
    ranges = art("figure")["range"]
    found = {
        name: rng.uniform(*span) for name, span in (ranges["all"] | ranges[look.gender]).items()
    }
    found["parting"] = rng.choice((-1, 1))
    found["lines"] = min(0.7, max(0.0, (look.age - 30) / 60))
    return {name: f"{value:.3f}" for name, value in found.items()}


def _suits(piece: Piece, look: Look) -> bool:
    return bool(
        piece.get("gender", look.gender) == look.gender
        and piece.get("period", period(look)) == period(look)
        and piece.get("min_age", look.age) <= look.age <= piece.get("max_age", look.age)
        and piece.get("min_skin", 0) <= look.skin <= piece.get("max_skin", 5)
        and piece.get("min_year", look.year) <= look.year <= piece.get("max_year", look.year)
        and look.mark not in piece.get("not_with", ())
    )


def _mark(look: Look) -> Piece:
    marks = art("marks").items()
    return next((mark for name, mark in marks if look.mark in (name, *mark.get("also", ()))), {})


def _hair(look: Look) -> Piece:
    # Each seed has a slot of its own, so neighbours differ whatever their ages and marks.
    hair = art("hair")
    slots = hair["slots"][look.gender][period(look)]
    styles = [hair["style"][name] for name in slots[look.seed % len(slots)]]
    style: Piece = next((style for style in styles if _suits(style, look)), styles[-1])
    return style


def _whiskers(look: Look) -> list[Piece]:
    whiskers = art("whiskers")
    choices = whiskers["choices"][period(look)]
    names = choices[look.seed % len(choices)]
    if look.gender == "woman" or look.age < 21:
        return []
    return [style for name in names if _suits(style := whiskers["style"][name], look)]


def _clothes(look: Look) -> list[Piece]:
    clothes = art("clothes")
    outfits = clothes["dress"].get(look.dress, clothes["dress"]["suit"])
    fitting = [outfit for outfit in outfits if _suits(outfit, look)]
    outfit = fitting[look.seed % len(fitting)]
    return [outfit, *({"clothes": clothes["garment"][name]} for name in outfit["wears"])]
