#!/usr/bin/env bash
# Makes what a release is made of, in target/package. It publishes nothing.
# Usage: scripts/package.sh [site] [crate] [module], or nothing for all three.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

target=${CARGO_TARGET_DIR:-target}
mkdir -p "$target/package"
out=$(cd "$target/package" && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

site() {
  local name=tantalizer-site-$version
  [[ -f dist/index.html ]] || missing "There is no site in dist/. Run ./dev build."
  has zip || from_conda zip zip || from_apt zip || missing "zip is needed. Install the package 'zip'."
  cp -R dist "$work/$name"
  cp LICENSE-* "$work/$name"
  rm -f "$out/$name.zip"
  (cd "$work" && zip -qrX "$out/$name.zip" "$name")
  echo "$out/$name.zip"
}

crate() {
  need_rust
  # Cargo also checks that what it has packed builds on its own.
  cargo package --package tantalizer --locked --allow-dirty --quiet
  rm -rf "$out/tantalizer-$version" "$out"/tmp-*
  echo "$out/tantalizer-$version.crate"
}

module() {
  need_site_tools
  need_node_packages
  local folder=$work/module
  cargo build --package tantalizer-js --target "$WASM" --profile site --locked --quiet
  wasm-bindgen "$target/$WASM/site/tantalizer_js.wasm" --target web --no-typescript \
    --out-name solver --out-dir "$folder"
  wasm-opt -O2 --enable-bulk-memory --enable-nontrapping-float-to-int \
    "$folder/solver_bg.wasm" -o "$folder/solver_bg.wasm"
  cp crates/js/npm/* LICENSE-* "$folder"
  (cd "$folder" && npm pkg set version="$version" && npm pack --silent --pack-destination "$out" >/dev/null)
  echo "$out/tantalizer-$version.tgz"
}

(($#)) || set -- site crate module
for part; do
  case $part in
    site | crate | module) "$part" ;;
    *) missing "Usage: scripts/package.sh [site] [crate] [module]" ;;
  esac
done
