#!/usr/bin/env bash
# Installs the committed package with pip from a git URL, into a conda-forge environment, and runs
# its tests there with NumPy 2, Gymnasium, pyarrow, DuckDB and Hugging Face's datasets. It does not
# optimise, to save time. Delete build-pip/ to move to newer packages.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
command -v micromamba >/dev/null || exit 77
prefix=$root/build-pip/environment

if [[ ! -f $prefix/.complete ]]; then
  micromamba create --yes --quiet --root-prefix "$root/build-pip/mamba" --prefix "$prefix" \
    --channel conda-forge python pip scikit-build-core pybind11 'numpy>=2' gymnasium pandas \
    pyarrow python-duckdb datasets pytest
  touch "$prefix/.complete"
fi
"$prefix/bin/python" -m pip install --quiet --no-index --no-build-isolation --no-deps \
  --force-reinstall -C cmake.build-type=Debug -C cmake.define.CMAKE_CXX_FLAGS_DEBUG=-O0 \
  "git+file://$root"
cd "$root"
"$prefix/bin/python" -m pytest --quiet
