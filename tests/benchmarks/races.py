"""Times `simulate` on four-player races. Run it on Linux or macOS: python tests/benchmarks/races.py [GAMES]"""

import json
import resource
import subprocess
import sys
import tempfile
import time

RACES_A_MINUTE = {"expert": 2_000, "careful,reckless,hunter": 10_000}
MOST_MIB = 200


def processor_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def is_quick_enough(bots, games):
    cheesepress = [sys.executable, "-c", "from generator.app.cli.main import main; main()"]
    words = ["simulate", "hold-the-cheese", "--players", "4", "--games", str(games), "--bots", bots, "--no-skill"]
    with tempfile.TemporaryDirectory() as output:
        start, used = time.perf_counter(), processor_time()
        command = [*cheesepress, *words, "--jobs", "2", "--json", "-o", output]
        printed = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
        seconds, used = time.perf_counter() - start, processor_time() - used
    rate, metrics = 60 * games / seconds, json.loads(printed)["metrics"]
    print(f"{bots}: {games:,} races in {seconds:.1f} s, with {1000 * used / games:.1f} ms of processor time each")
    print(f"  {rate:,.0f} races a minute on two cores; the target is {RACES_A_MINUTE[bots]:,}")
    print(f"  {metrics['rounds']['mean']:.1f} rounds; the Cheese caught in {metrics['cheese_caught']['mean']:.1%}")
    return rate >= RACES_A_MINUTE[bots]


def main(games):
    verdicts = [is_quick_enough(bots, games or target) for bots, target in RACES_A_MINUTE.items()]
    mib = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{mib:.0f} MiB in the largest process; the limit is {MOST_MIB}")
    return all(verdicts) and mib < MOST_MIB


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if len(sys.argv) > 1 else 0) else 1)
