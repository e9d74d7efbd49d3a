# shellcheck shell=bash
# Runs `./dev watch` in a new game under Xvfb, for tests/outside/live and bench/live/measure.
# Whoever sources it sets `loam` to the checkout, and is then in the game's folder.

: "${loam:?}"
scratch=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; wait; rm -rf "$scratch"' EXIT
export LOAM_PREFIX=$scratch/loam XDG_DATA_HOME=$scratch SDL_AUDIO_DRIVER=dummy
output=$scratch/output

fail() {
    echo "FAILED: $*" >&2
    tail -n 30 "$output" >&2
    exit 1
}

# Waits for a new line of the watcher's that matches $1, and puts it into `line`.
await() {
    local start=$SECONDS found
    until found=$(tail -n "+$((lines_read + 1))" "$output" | grep -n -m 1 -E -- "$1"); do
        if ((SECONDS - start >= 300)) || ! kill -0 "$watcher" 2>/dev/null; then fail "no line matched '$1'"; fi
        sleep 0.01
    done
    lines_read=$((lines_read + ${found%%:*}))
    # shellcheck disable=SC2034 # For the caller.
    line=${found#*:}
}

# The arguments are the game's flags.
start_watching() {
    lines_read=0
    ./dev watch "$@" &>"$output" &
    watcher=$!
    await '^watching$'
}

stop_watching() {
    kill "$watcher"
    wait "$watcher" || fail "the watcher ended with an error"
}

"$loam/dev" install "$LOAM_PREFIX"
Xvfb -displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset >"$scratch/display" 2>/dev/null &
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY
"$LOAM_PREFIX/bin/loam" new "$scratch/my games/glade" >/dev/null
cd "$scratch/my games/glade" || exit
