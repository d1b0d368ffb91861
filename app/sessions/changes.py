"""The RFC 6902 patch from one value to another.

States share whatever a command left alone, so comparing the objects by identity costs far less than diffing their JSON.
"""

from typing import Any

from ..http.parsing import escape

Patch = list[dict[str, Any]]


def diff(old: Any, new: Any) -> Patch:
    """Only add, remove and replace. Values are left as the models that they are."""
    patch: Patch = []
    _diff(old, new, "", patch)
    return patch


def _diff(old: Any, new: Any, path: str, patch: Patch) -> None:
    if type(old) is type(new):
        if hasattr(old, "__dataclass_fields__"):
            for name in old.__dataclass_fields__:
                if (was := getattr(old, name)) is not (now := getattr(new, name)):
                    _diff(was, now, f"{path}/{name}", patch)
            return
        if isinstance(old, tuple | list):
            _diff_items(old, new, path, patch)
            return
        if isinstance(old, dict) and old.keys() == new.keys():
            for key, was in old.items():
                _diff(was, new[key], path + escape(key), patch)
            return
        if old == new:
            return
    patch.append({"op": "replace", "path": path, "value": new})


def _diff_items(old: Any, new: Any, path: str, patch: Patch) -> None:
    old_end, new_end = len(old), len(new)
    # Setting the common end aside makes one removal from the middle one operation.
    while old_end != new_end and old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    shared = min(old_end, new_end)
    for index in range(shared):
        if old[index] is not new[index]:
            _diff(old[index], new[index], f"{path}/{index}", patch)
    for index in reversed(range(shared, old_end)):
        patch.append({"op": "remove", "path": f"{path}/{index}"})
    for index in range(shared, new_end):
        patch.append({"op": "add", "path": f"{path}/{index}", "value": new[index]})
