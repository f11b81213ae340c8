#!/usr/bin/env bash
# Builds the program for ARM64, and under emulation has it make the golden sets again. The libraries
# are unpacked into the build folder, so the machine's own packages stay as they are.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
[[ $(uname -m) == x86_64 ]] || exit 77
install_packages cross
folder=$root/build-arm64
system=$folder/system

if [[ ! -f $system/.complete ]]; then
  mkdir -p "$folder/apt/lists/partial" "$folder/apt/archives/partial" "$system"
  : >"$folder/apt/status"
  apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
    -o Dir::State="$folder/apt" -o Dir::State::status="$folder/apt/status" -o Dir::Cache="$folder/apt")
  "${apt[@]}" update
  mapfile -t libraries < <(grep '^build' "$root/scripts/packages.txt" | grep -o '[^ ]*-dev' | grep -v 'graph')
  "${apt[@]}" install -y --download-only --no-install-recommends "${libraries[@]}"
  for package in "$folder"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$system"; done
  find "$system" -type l -lname '/*' -printf '%l\0%p\0' |
    while read -rd '' target && read -rd '' link; do ln -sfn "$system$target" "$link"; done
  touch "$system/.complete"
fi

export PKG_CONFIG_SYSROOT_DIR=$system PKG_CONFIG_LIBDIR=$system/usr/lib/aarch64-linux-gnu/pkgconfig
cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_SYSTEM_NAME=Linux \
  -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SYSROOT="$system" -DCMAKE_CXX_COMPILER=clang++ \
  -DCMAKE_CXX_COMPILER_TARGET=aarch64-linux-gnu -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld \
  -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DCMAKE_CXX_FLAGS_RELEASE=-O1 -DPUZZLELAB_TESTS=OFF
cmake --build "$folder" --target puzzlelab --parallel "$(nproc)" | { grep -v '^\[' || true; }

printf '#!/bin/bash\nexec qemu-aarch64 -L %q %q "$@"\n' "$system" "$folder/puzzlelab" >"$folder/emulated"
chmod +x "$folder/emulated"
PUZZLELAB=$folder/emulated PUZZLELAB_CACHE=$folder/cache "$root/scripts/make-sets" --check
