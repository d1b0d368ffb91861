"""The performance page's commands run, briefly. What they measure is not judged here."""

import re
import subprocess
import sys

from benchmarks import costs
from tests.support.servers import ROOT


def works(table):
    return re.findall(r"^\| (.+?) \| (.*?) \| .+ \| [≥≤] ", table, re.MULTILINE)


def test_the_benchmark_prints_rows_of_the_published_table(postgres):
    brief = ["--only", "stateless", "--only", "odds", "--rounds", "1", "--seconds", "0.05"]
    run = subprocess.run([sys.executable, "-m", "benchmarks", *brief], cwd=ROOT, capture_output=True, encoding="utf-8")
    printed = works(run.stdout)
    assert len(printed) == 6, run.stderr
    assert set(printed) < set(works((ROOT / "docs" / "performance.md").read_text("utf-8")))


def test_a_command_has_four_costs(postgres, monkeypatch, capsys):
    monkeypatch.setattr(costs, "COMMANDS", 200)
    costs.main()
    assert [float(line.split()[0]) > 0 for line in capsys.readouterr().out.splitlines()] == [True] * 4
