#!/usr/bin/env bash
# Times the tower solver beside CaDiCaL and CP-SAT. Arguments go to bench_towers.py; try --help.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

bench=${TANTALIZER_BENCH_DATA:-$PWD/../shared/bench}
if [[ ! -f $bench/peers.py ]]; then
  echo "Skipped the tower benchmark: TANTALIZER_BENCH_DATA is not a folder with peers.py and towers/."
  exit
fi

peers=$CACHE/peers
if [[ ! -e $peers/.complete ]]; then
  has python3 || missing "Python 3 is needed, with venv and pip."
  echo "dev: installing CaDiCaL and CP-SAT in $peers" >&2
  python3 -m venv "$peers"
  "$peers/bin/pip" install --quiet ortools python-sat
  touch "$peers/.complete"
fi

need_rust
cargo build --release --package tantalizer-cli --locked --quiet
"$peers/bin/python" -B scripts/bench_towers.py "${CARGO_TARGET_DIR:-target}/release/tantalizer" "$bench" "$@"
