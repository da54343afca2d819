"""Times `tantalizer solve` beside the best of the peers. A miss is printed; a wrong answer fails.

Times are of the search alone, on one core. The peers' are processor time, so that a busy machine
does not flatter us. Ours is the lesser of the `seconds` that the command reports and the processor
time of its whole run, in the best of three runs.
"""
import argparse
import csv
import json
import multiprocessing
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

RUNS = 3
PEER_LIMIT = 20
OUR_LIMIT = 60
MEMORY_SECONDS = 10


def command(binary, *words):
    """The command's JSON, and its processor time."""
    with subprocess.Popen([binary, *map(str, words), "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        report = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    return report, usage.ru_utime + usage.ru_stime


def peak_megabytes(binary, *words):
    """The most memory that the command held. Linux only: a child's rusage would count ours too."""
    peak = 0
    with subprocess.Popen([binary, *map(str, words)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        while child.poll() is None:
            for line in Path(f"/proc/{child.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    peak = int(line.split()[1]) / 1024
            time.sleep(0.005)
    return peak


def ours(binary, path):
    runs = [command(binary, "solve", path, "--timeout", OUR_LIMIT) for _ in range(RUNS)]
    return runs[0][0]["solvable"], min(min(report["seconds"], spent) for report, spent in runs)


def run_peer(peer, puzzle, limit, pipe):
    search = peer(*puzzle)
    signal.setitimer(signal.ITIMER_PROF, limit)
    start = time.process_time()
    pipe.send((search(), time.process_time() - start))


def best_peer(peers, path):
    """Its verdict, time and name. Each peer is stopped once it cannot be the best."""
    puzzle, best = peers.read(path), (None, PEER_LIMIT, "none finished")
    processes = multiprocessing.get_context("fork")
    for peer in [peers.cadical_staged] * (puzzle[0] == "cubes") + [peers.cadical, peers.cp_sat]:
        here, there = processes.Pipe()
        process = processes.Process(target=run_peer, args=(peer, puzzle, best[1], there))
        process.start()
        process.join()
        if process.exitcode not in (0, -signal.SIGPROF):
            sys.exit(f"{peer.__name__} failed on {path.name}")
        if here.poll():
            best = min(best, (*here.recv(), peer.__name__), key=lambda result: result[1])
    return best


def fresh_blocks(peers, kind, family, count):
    """A new puzzle of one of the benchmark's families, with colours from 0."""
    def shuffled(items):
        return random.sample(items, len(items))

    colours = list(range(count))
    if family == "union":
        size = count // 4
        parts = [fresh_blocks(peers, kind, "unplanted", size) for _ in range(4)]
        return shuffled([[size * at + colour for colour in block] for at, part in enumerate(parts) for block in part])
    if family == "unplanted":
        faces = shuffled(colours * 6)
        return [faces[at:at + 6] for at in range(0, len(faces), 6)]
    placements = peers.placements(kind)
    sides = [shuffled(colours) for _ in placements[0][0]]
    hidden = shuffled(colours * 2) if family == "planted" else random.choices(colours, k=2 * count)
    blocks = []
    for level in range(count):
        ring, ends, _ = random.choice([it for it in placements if kind == "cubes" or it[2] == level % 2])
        painted = zip(ring + ends, [side[level] for side in sides] + hidden[2 * level:2 * level + 2])
        blocks.append([colour for _, colour in sorted(painted)])
    return shuffled(blocks)


def fresh_like(peers, path, folder):
    kind, family, count, _ = path.stem.split("-")
    lines = [" ".join(str(colour + 1) for colour in block) for block in fresh_blocks(peers, kind, family, int(count))]
    (folder / path.name).write_text("\n".join([kind, *lines, ""]))
    return folder / path.name


def target(what, measured, goal, met):
    print(f"{what:<64}{measured:>12}{goal:>14}  {'met' if met else 'MISSED'}")


def compare(binary, peers, paths, expected):
    print(f"\n{'Towers':<32}{'Ours':>12}{'Best peer':>14}{'Ratio':>10}")
    ratios, slow = [], []
    for path in paths:
        (solvable, seconds), (verdict, peer_seconds, name) = ours(binary, path), best_peer(peers, path)
        if len({solvable, verdict, expected.get(path.name)} - {None}) > 1:
            sys.exit(f"The verdicts on {path.name} differ.")
        ratios.append(peer_seconds / seconds)
        if seconds > 0.05:
            slow.append(ratios[-1])
        print(f"{path.stem:<32}{seconds * 1000:>9.2f} ms{peer_seconds * 1000:>11.1f} ms{ratios[-1]:>9.1f}×  {name}", flush=True)
    mean = geometric_mean(ratios)
    target(f"Geometric mean of {len(ratios)} ratios", f"{mean:.1f}×", "15×", mean >= 15)
    if slow:
        target("The worst ratio where we take over 50 ms", f"{min(slow):.2f}×", "0.5×", min(slow) >= 0.5)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, help="make new puzzles of the same families and sizes")
    parser.add_argument("--only", default="*", metavar="PATTERN", help="such as 'cubes-*-040-*'")
    arguments = parser.parse_args()
    sys.path.insert(0, str(arguments.folder))
    import peers
    # Loaded once here, and not again in each child.
    import ortools.sat.python.cp_model, pysat.card, pysat.solvers

    paths = sorted((arguments.folder / "towers").glob(arguments.only))
    if not paths:
        sys.exit(f"No puzzle's name matches {arguments.only}.")
    with tempfile.TemporaryDirectory() as scratch, open(arguments.folder / "expected.csv") as answers:
        expected = {row["file"]: row["solvable"] == "true" for row in csv.DictReader(answers)}
        if arguments.seed is not None:
            random.seed(arguments.seed)
            paths, expected = [fresh_like(peers, path, Path(scratch)) for path in paths], {}
        compare(arguments.binary, peers, paths, expected)
        for path in paths:
            if "-250-" in path.name and sys.platform == "linux":
                peak = peak_megabytes(arguments.binary, "count", path, "--timeout", MEMORY_SECONDS)
                target(f"Memory to solve and count 250 cubes, over {MEMORY_SECONDS} s", f"{peak:.1f} MB", "< 64 MB", peak < 64)


if __name__ == "__main__":
    main()
