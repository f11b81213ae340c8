# shellcheck shell=bash
# What the scripts share. All that these functions print goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# install_packages PURPOSE...: installs what packages.txt lists for them, if it is missing.
install_packages() {
  command -v dpkg-query >/dev/null || return 0 # Not Debian: CMake will name what it lacks.
  local purpose names name wanted=() missing=()
  while read -r purpose names; do
    [[ " $* " == *" $purpose "* ]] || continue
    for name in $names; do wanted+=("$name"); done
  done <"$root/scripts/packages.txt"
  local installed
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null || true)
  for name in "${wanted[@]}"; do
    [[ $'\n'$installed == *$'\n'"$name installed"* ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" update >&2 </dev/null
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build_folder PRESET
build_folder() {
  if [[ $1 == default ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

# build PRESET TARGET [CMAKE_OPTION...]: configures if needed, and builds. Several scripts of one
# pipeline may call it at once.
build() {
  local preset=$1 target=$2 folder
  shift 2
  folder=$(build_folder "$preset")
  mkdir -p "$folder"
  (
    flock 9
    cd "$root" || exit
    local option stale=0
    [[ -f $folder/build.ninja ]] || stale=1
    for option in "$@"; do
      option=${option#-D}
      grep -qs "^${option%%=*}:[A-Z]*=${option#*=}\$" "$folder/CMakeCache.txt" || stale=1
    done
    if ((stale)); then cmake --preset "$preset" --log-level=WARNING "$@" || exit; fi
    cmake --build "$folder" --target "$target" --parallel "$(nproc)" |
      { grep --line-buffered -vE 'Re-checking globbed directories|^ninja: no work to do' || true; }
  ) >&2 </dev/null 9>"$folder/.lock"
}

# build_for_use TARGET [CMAKE_OPTION...]: a first build leaves out the tests, so that it needs none
# of their packages.
build_for_use() {
  local options=()
  [[ -f $root/build/build.ninja ]] || options=(-DPUZZLELAB_TESTS=OFF -DPUZZLELAB_BENCH=OFF)
  build default "$@" "${options[@]}"
}

build_program() { build_for_use puzzlelab; }

# Debian's interpreter, whose NumPy the scripts install, though another may come first on the PATH.
python_options=(-DPUZZLELAB_PYTHON=ON -DPython_EXECUTABLE=/usr/bin/python3)
build_package() { build_for_use puzzlelab_python "${python_options[@]}"; }
