#!/bin/sh
# Plays WordSwap with curl and jq: on each board, the first three-letter word across that it finds.
# Run it as: sh bot.sh http://127.0.0.1:8000
set -eu
api="${1:-http://127.0.0.1:8000}/api/v1"

post() { # PATH BODY
  answer=$(curl --silent --show-error --fail-with-body "$api$1" --data "$2" \
    --header "Content-Type: application/json" --header "Authorization: Bearer ${token:-}") ||
    { printf '%s\n' "$answer" >&2; exit 1; }
}
pick() { printf '%s' "$answer" | jq --raw-output --compact-output "$@"; }

words=$(curl --silent --show-error --fail "$api/dictionary" |
  jq --raw-input --null-input --compact-output '[inputs | select(length == 3) | {(.): true}] | add')

# Cells are numbered 0 to 35 here. Cell $a ends a word with the letter from cell $b.
# If no word is found, the first two cells are swapped.
choose='
  def cell: {row: (. / 6 | floor + 1), col: (. % 6 + 1)};
  [.board[][].letter] as $l
  | first(
      (range(36) as $a | select($a % 6 >= 2) | range(36) as $b | select($b < $a - 2 or $b > $a)
        | select($words[$l[$a - 2] + $l[$a - 1] + $l[$b]]) | [$a, $b]),
      [0, 1]
    ) as [$a, $b]
  | {a: ($a | cell), b: ($b | cell), version}'

post /players '{"name": "shell bot"}'
token=$(pick .token)

post /wordswap/games '{"clock": "turn"}'
id=$(pick .id)
while swap=$(pick --argjson words "$words" "select(.status == \"playing\") | $choose") && [ "$swap" ]; do
  post "/wordswap/games/$id/swap" "$swap"
done
pick '"Scored \(.score) with \(.words | length) words"'
