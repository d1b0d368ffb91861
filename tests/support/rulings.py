"""Asking the stateless routes."""


def ruling(client, path, faces=None, **body):
    """The ruling for a body, with the table's own faces if given. It must succeed."""
    answer = client.post(path, json=body if faces is None else {**body, "dice": {"faces": faces}})
    assert answer.status_code == 200, answer.text
    return answer.json()


def problem(client, path, faces=None, **body):
    """The error for a body. It must be refused."""
    answer = client.post(path, json=body if faces is None else {**body, "dice": {"faces": faces}})
    assert 400 <= answer.status_code < 500, answer.text
    assert answer.headers["content-type"] == "application/problem+json"
    return answer.json()


def rules_of(items):
    """The rule ids of steps or violations."""
    return [item["rule"] for item in items]
