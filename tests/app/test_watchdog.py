"""The caps that live servers run under do stop a process."""

import subprocess
import sys

import pytest

from tests.support.watchdog import Watchdog

SLEEP = "import time; time.sleep(100)"
HOARD = f"held = b'x' * 80 * 2**20; {SLEEP}"


@pytest.mark.parametrize(
    ("program", "allowed", "cap"),
    [
        (HOARD, {}, "memory"),
        (f"import subprocess, sys; subprocess.run([sys.executable, '-c', {HOARD!r}])", {}, "memory"),
        ("sum(range(10**10))", {"cpu_seconds": 0.2}, "CPU time"),
        (SLEEP, {"seconds": 0.2}, "time"),
    ],
    ids=["memory", "a child's memory", "CPU time", "time"],
)
def test_a_process_past_a_cap_is_killed_and_fails_the_test(program, allowed, cap):
    with subprocess.Popen([sys.executable, "-c", program]) as process:
        watchdog = Watchdog(process.pid, cap_mib=64)
        with pytest.raises(AssertionError, match=f"cap on {cap}"), watchdog.deadline(**allowed):
            process.wait(60)
        watchdog.stop()
