"""Ways of guessing the culprit without reasoning. A tie is a guess among those tied."""

import re
from collections import Counter

import numpy as np

from game.model.claims import At, Named

FOLDS = 5


def naming(person):
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, person.name.split()))})\b")


def own_words(case, person):
    return " ".join(file.text for file in case.files if file.author == person.id)


def measures(case, person):
    files = "\n".join(file.text for file in case.files)
    mentions = [found.start() for found in naming(person).finditer(files)] or [len(files)]
    lies = {
        f.suspect
        for f in (*case.solution.findings, *case.solution.asides)
        if f.kind == "contradicts"
    }
    claims = [claim for file in case.files if file.author == person.id for claim in file.claims]
    return {
        "mentions": len(mentions),
        "files that name them": sum(bool(naming(person).search(f.text)) for f in case.files),
        "first mention": mentions[0],
        "last mention": mentions[-1],
        "place in the cast": case.suspects.index(person),
        "named in the briefing": bool(naming(person).search(case.plot.text)),
        "length of statement": len(own_words(case, person).split()),
        "length of card": len(person.text.split()),
        "statements": len(case.words_of(person.id)),
        "claims made": len(claims),
        "vouches for another": any(isinstance(c, At) and c.who != Named(person.id) for c in claims),
        "caught lying": person.id in lies,
    }


def hit(case, scores):
    best = [s.id for s, score in zip(case.suspects, scores, strict=True) if score == max(scores)]
    return (case.solution.culprit in best) / len(best)


def learned(cases, words_of):
    """Naive Bayes, always tested on cases that it was not trained on."""
    bags = [[sorted(set(words_of(case, s))) for s in case.suspects] for case in cases]
    hits = []
    for fold in range(FOLDS):
        seen, guilty, expected = Counter(), Counter(), Counter()
        for index, case in enumerate(cases):
            for suspect, bag in zip(case.suspects, bags[index], strict=True):
                if index % FOLDS != fold:
                    seen.update(bag)
                    guilty.update(bag if suspect.id == case.solution.culprit else ())
                    expected.update(dict.fromkeys(bag, 1 / len(case.suspects)))
        weight = {
            word: np.log((guilty[word] + 1) / (expected[word] + 1))
            - np.log((seen[word] - guilty[word] + 1) / (seen[word] - expected[word] + 1))
            for word in seen
        }
        for case, case_bags in list(zip(cases, bags, strict=True))[fold::FOLDS]:
            hits.append(hit(case, [sum(weight.get(word, 0) for word in bag) for bag in case_bags]))
    return hits


def edges(cases):
    """For each guess, by how many points it beats chance."""
    table = [[measures(case, suspect) for suspect in case.suspects] for case in cases]
    hits = {
        f"{end} {name}": [
            hit(case, [sign * row[name] for row in rows])
            for case, rows in zip(cases, table, strict=True)
        ]
        for name in table[0][0]
        for end, sign in (("highest", 1), ("lowest", -1))
    }
    hits["job"] = learned(cases, lambda case, s: [f"{case.theme} {s.job}"])
    hits["bag of own words"] = learned(
        cases, lambda case, s: re.findall(r"[\w’]+", own_words(case, s).lower())
    )
    chance = np.mean([1 / len(case.suspects) for case in cases])
    return {name: 100 * (np.mean(each) - chance) for name, each in hits.items()}
