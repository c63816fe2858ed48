import json
import subprocess
import time

import psutil
from distributed import LocalCluster

from engine.learning.puzzles import puzzles


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed(rte, command, tmp_path):
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, puzzles(25))))
    batch = ["batch", "in.jsonl", "--method", "proof", "-o"]
    assert rte(*batch, "local.jsonl").returncode == 0
    output = tmp_path / "cluster.jsonl"
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        run = subprocess.Popen(
            [command, *batch, output, "--scheduler", cluster.scheduler_address], cwd=tmp_path
        )
        while run.poll() is None and not (output.exists() and output.stat().st_size):
            time.sleep(0.01)
        assert run.poll() is None
        psutil.Process(cluster.workers[0].pid).kill()
        assert run.wait(200) == 0
    assert output.read_text() == (tmp_path / "local.jsonl").read_text()
