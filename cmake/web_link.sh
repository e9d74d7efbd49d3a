#!/usr/bin/env bash
# Runs a command that links with Emscripten. To list the symbols, that runs wasm-opt without an
# output, whose warning would tell a user that the game has not been written.
set -o pipefail
"$@" 2>&1 | sed '/^warning: no output file specified, not emitting output$/d'
