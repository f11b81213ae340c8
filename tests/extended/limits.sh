#!/usr/bin/env bash
# Tries the limits of size, and one past each, with caps on time and on peak memory.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
failed=0

# expect STATUS MEGABYTES ARGUMENT...
expect() {
  local status=0
  /usr/bin/time -qf %M -o peak timeout 120 "$PUZZLELAB" "${@:3}" >/dev/null 2>said || status=$?
  echo "status $status, $(($(<peak) / 1024)) MB: ${*:3}"
  ((status == $1 && $(<peak) <= $2 * 1024)) || { echo "FAILED: $(head -c 300 said)" && failed=1; }
}
made() { "$PUZZLELAB" generate "$@" --seed 1 --quiet; }

for game in sudoku tiles freecell montecarlo; do
  expect 2 150 solve "$game" < <(head -c 1G /dev/zero | tr '\0' 1)
  expect 2 1000 solve "$game" < <(yes '1 AS' | head -3000000 | tr '\n' ' ')
  expect 2 100 solve "$game" < <(yes '' | head -20000000)
done
expect 2 100 solve freecell < <(printf '{"puzzle":"1"' && seq -f ',"f%g":1' -s '' 1000 | tr -d '\n' && echo '}')
expect 0 50 solve freecell --deals 8589934591 --cells 10 --columns 10
expect 2 50 solve freecell --deals 8589934592
expect 2 50 solve freecell --numbering pysol --deals 1-99999999999999999999
expect 2 50 solve freecell --deals 1 --threads 1025
expect 0 256 solve freecell --deals 1-1000000 --format jsonl
expect 3 100 solve freecell --deals 982 --cells 2 --memory 32M
expect 0 100 generate sudoku --size 16 --seed 1
expect 0 100 generate sudoku --size 25 --full --seed 1
expect 0 100 generate sudoku --size 25 --seed 1
expect 2 50 generate sudoku --clues 16 --seed 1
expect 0 300 generate tiles --size 16x16 --seed 1
expect 2 50 generate tiles --size 17x17 --seed 1
expect 2 50 graph tiles --size 3x4
expect 0 50 solve freecell --deals 1-20000 --shard 9999/10000
expect 2 50 solve freecell --deals 1 --shard 0/10001
expect 0 200 export freecell --as page --count 1000 --seed 1
expect 2 50 export freecell --as page --count 1001 --seed 1
expect 0 300 export sudoku --as sheet --count 10000 --seed 1
expect 2 50 export sudoku --as sheet --count 10001 --seed 1

made sudoku --count 1000 --out few.jsonl
expect 0 1000 split few.jsonl --parts all=1 --augment 10000 --format text --out-dir .
expect 2 50 split few.jsonl --augment 10001 --out-dir more
expect 0 200 solve sudoku all.txt --format jsonl
expect 0 200 report < <("$PUZZLELAB" solve sudoku all.txt --format jsonl --quiet)
exit "$failed"
