"""Worked requests with their right answers. `expect` lists only the fields that matter."""

import json
from itertools import permutations
from pathlib import Path

import pytest

CASES = [
    pytest.param(case, id=f"{file.stem}: {case['name']}")
    for file in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for case in map(json.loads, file.read_text(encoding="utf-8").splitlines())
]


def fits(expected, found):
    match expected:
        case {"$near": [value, error]}:
            return found == pytest.approx(value, abs=error)
        case {"$any_order": items}:
            return any(fits(list(order), found) for order in permutations(items))
        case dict():
            return isinstance(found, dict) and all(key in found and fits(expected[key], found[key]) for key in expected)
        case list():
            return isinstance(found, list) and len(found) == len(expected) and all(map(fits, expected, found))
    return found == expected and isinstance(found, bool) == isinstance(expected, bool)


@pytest.mark.parametrize("case", CASES)
def test_a_worked_case(client, case):
    answer = client.post(case["post"], json=case["body"])
    assert answer.status_code == case["status"], answer.text
    assert fits(case["expect"], answer.json()), answer.text
