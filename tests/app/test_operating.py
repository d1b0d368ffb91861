"""The server among the limits of its host: open files, a console that stops reading, and several workers."""

import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest
from prometheus_client.parser import text_string_to_metric_families

from app.http.console import Console
from app.http.metrics import Metrics
from tests.support.servers import ROOT, SERVE, Server, eventually
from tests.support.sessions import Table

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit and pipes that block")


def test_streams_are_kept_within_the_file_limit_and_running_out_is_logged(tmp_path):
    limited = ["sh", "-c", 'ulimit -Sn 64; ulimit -Hn 160; exec "$@"', "sh", *SERVE]
    with Server(f"sqlite:///{tmp_path}/saitei.db", command=limited) as server, ExitStack() as held:
        assert eventually(lambda: '"max_streams": 88, "open_files": 160' in server.log(), 20)
        table = Table(server.client, "broom-raid")
        ask = f"GET {table.url}/stream HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {table.tokens['gm']}\r\n\r\n"
        for _ in range(170):
            stream = held.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
            stream.sendall(ask.encode())
            if b" 200 " not in stream.recv(100):
                stream.close()
        assert 0 < server.metric("saitei_open_streams") <= 88
        assert server.client.get("/healthz", headers={"Connection": "close"}).is_success
        assert table.do("note", text="x")["version"] == 1
        with ExitStack() as idle:
            for _ in range(170):
                idle.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
            assert eventually(lambda: "out of open files" in server.log(), 20)
        assert eventually(lambda: server.client.get("/healthz").is_success, 20)


def test_a_console_that_nobody_reads_stops_neither_answers_nor_shutdown(tmp_path):
    server = Server(f"sqlite:///{tmp_path}/saitei.db")
    command = [*SERVE, "--port", str(server.port)]
    with subprocess.Popen(command, cwd=ROOT, env=server.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            eventually(lambda: server.client.get("/healthz"))
            # Lines of 200 bytes: twice what a pipe holds.
            for _ in range(700):
                assert server.client.get("/healthz", headers={"X-Request-Id": "x" * 64}, timeout=10).is_success
            process.terminate()
            process.wait(20)
        finally:
            process.kill()


def test_lines_that_find_no_room_are_counted_and_the_rest_keep_their_order():
    reading, writing = os.pipe()
    console, sent = Console(writing, room=100_000), 3000
    for number in range(sent):
        console.write(json.dumps({"number": number, "padding": "x" * 100}) + "\n")
    numbers, dropped = [], 0
    give_up = threading.Timer(20, os.write, (writing, b"not JSON\n"))
    give_up.start()
    with open(reading) as lines:
        while len(numbers) + dropped < sent:
            line = json.loads(lines.readline())
            dropped += line.get("count", 0)
            numbers += [line["number"]] if "number" in line else []
    give_up.cancel()
    os.close(writing)
    assert dropped and len(numbers) + dropped == sent and numbers == sorted(set(numbers))


def samples(text, name):
    return [each for family in text_string_to_metric_families(text) for each in family.samples if each.name == name]


def test_any_worker_gives_the_metrics_of_all(tmp_path):
    fresh = {"Connection": "close"}
    with Server(f"sqlite:///{tmp_path}/saitei.db", command=[*SERVE, "--workers", "2"]) as server:
        try:
            for _ in range(20):
                server.client.get("/readyz", headers=fresh)

            def whole():
                text = server.client.get("/metrics", headers=fresh).text
                counts = samples(text, "saitei_request_seconds_count")
                workers = {each.labels["worker"] for each in samples(text, "saitei_open_streams")}
                return (sum(each.value for each in counts if each.labels["route"] == "/readyz"), len(workers)) == (
                    20,
                    2,
                )

            eventually(whole)
            assert all(whole() for _ in range(10))
        finally:
            server.process.terminate()
            server.process.wait(30)


def test_each_workers_figures_keep_its_label_and_go_when_it_has_gone(tmp_path, monkeypatch):
    workers = []
    for pid in (1, 2):
        monkeypatch.setattr(os, "getpid", lambda pid=pid: pid)
        workers.append(Metrics(lambda pid=pid: pid * 10, tmp_path))
    monkeypatch.undo()
    workers[1].share()

    def streams():
        text = workers[0].exposition().decode()
        assert all('worker="' in line for line in text.splitlines() if not line.startswith("#"))
        return {each.labels["worker"]: each.value for each in samples(text, "saitei_open_streams")}

    assert streams() == {"1": 10, "2": 20}
    os.utime(tmp_path / "2.json", (0, 0))
    assert streams() == {"1": 10}
