#!/usr/bin/env bash
# Builds the program with conda-forge's newest compiler, CMake and libraries, with warnings as
# errors, and has it solve and verify a little of each game. It does not optimise, to save time.
# Delete build-conda/ to move to newer packages.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
command -v micromamba >/dev/null || exit 77
folder=$root/build-conda
prefix=$folder/environment

if [[ ! -f $prefix/.complete ]]; then
  micromamba create --yes --quiet --root-prefix "$folder/mamba" --prefix "$prefix" \
    --channel conda-forge gxx cmake ninja pkg-config libboost-devel fmt simdjson nlohmann_json \
    tbb-devel libiconv ncurses xxhash zlib zstd cairo
  # conda-forge lacks this header, and the system's other headers must stay out of sight.
  cp -r /usr/include/kainjow "$prefix/include/"
  touch "$prefix/.complete"
fi

export PATH=$prefix/bin:$PATH
cmake -S "$root" -B "$folder/build" -G Ninja --log-level=WARNING -Werror=author -Werror=deprecated \
  -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_CXX_COMPILER="$prefix/bin/g++" -DCMAKE_BUILD_TYPE=Debug \
  -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DCMAKE_CXX_SCAN_FOR_MODULES=OFF -DPUZZLELAB_TESTS=OFF \
  -DPUZZLELAB_WERROR=ON
ninja -C "$folder/build" -j "$(nproc)" -k 0 puzzlelab | { grep -v '^\[' || true; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
program=$folder/build/puzzlelab
export PUZZLELAB_CACHE=$scratch/cache
"$program" generate tiles --size 3x3 --count 3 --seed 1 --quiet --out tiles.jsonl
for game in sudoku freecell montecarlo; do head -3 "$root/datasets/sets/$game-easy.jsonl" >"$game.jsonl"; done
for game in sudoku tiles freecell montecarlo; do
  iconv -t UTF-16 "$game.jsonl" | gzip | "$program" solve "$game" --quiet --out "$game.csv.zst"
  "$program" verify "$game.csv.zst"
done
"$program" report freecell.csv.zst --format json | /usr/bin/python3 -m json.tool >/dev/null
