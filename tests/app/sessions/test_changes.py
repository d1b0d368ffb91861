import jsonpatch
from hypothesis import given
from hypothesis import strategies as st
from pydantic_core import to_jsonable_python as plain

from app.sessions.changes import diff

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["a", "b"]),
    lambda inner: st.lists(inner, max_size=4).map(tuple) | st.dictionaries(st.sampled_from(["a/", "~b"]), inner),
)


@given(VALUES, VALUES)
def test_a_patch_turns_the_old_value_into_the_new(old, new):
    assert jsonpatch.apply_patch(plain({"x": old}), plain(diff({"x": old}, {"x": new}))) == plain({"x": new})


def test_a_removal_from_the_middle_is_one_operation():
    assert diff(("a", "b", "c", "d"), ("a", "c", "d")) == [{"op": "remove", "path": "/1"}]
