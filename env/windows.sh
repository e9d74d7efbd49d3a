# shellcheck shell=bash disable=SC2154 # env/toolchain.sh sets cache and env_folder.
# Builds for Windows, for Loam's `dev` script and for that of each new game. It follows toolchain.sh.

# shellcheck source=env/windows/libraries.sh
source "$env_folder/windows/libraries.sh"

# Adds what cmake/WindowsToolchain.cmake needs.
activate_windows() {
    activate
    if [[ -n ${LOAM_WINDOWS_SOURCES:-} ]]; then
        [[ -d $LOAM_WINDOWS_SOURCES ]] ||
            die 1 "LOAM_WINDOWS_SOURCES names $LOAM_WINDOWS_SOURCES, which is not a folder."
        LOAM_WINDOWS_SOURCES=$(cd "$LOAM_WINDOWS_SOURCES" && pwd)
    fi
    LOAM_MINGW=$(environment windows) || exit
    export LOAM_MINGW
    LOAM_WINDOWS_LIBRARIES=$(windows_libraries game) || exit
    export LOAM_WINDOWS_LIBRARIES
}

# Configures the project in $1 for Windows in the folder $2, with the other arguments. It starts
# afresh when they or the toolchain have changed, so that no option of an earlier run stays on.
configure_for_windows() {
    local stamp=$2/.configured wanted="$CONDA_PREFIX $LOAM_WINDOWS_LIBRARIES ${*:3}"
    if [[ ! -e $stamp || $(<"$stamp") != "$wanted" ]]; then
        rm -f "$stamp"
        cmake -S "$1" -B "$2" --fresh --log-level=WARNING -Wno-unused-cli -DCMAKE_BUILD_TYPE=Release \
            -DLOAM_BUILD_{BENCHMARKS,TESTS}=OFF \
            --toolchain "$env_folder/../cmake/WindowsToolchain.cmake" "${@:3}" >&2 || exit
        echo "$wanted" >"$stamp"
    fi
}

# bundle_for_windows SOURCE_DIR GAME OUTPUT_DIR TOOL [CMAKE_ARG...]
#
# Builds in SOURCE_DIR/build/windows, and writes OUTPUT_DIR/GAME-windows/, its zip and its symbols.
# TOOL is this machine's loam-prepare.
bundle_for_windows() {
    activate_windows
    configure_for_windows "$1" "$1/build/windows" -DLOAM_BUNDLE_FOLDER="$3" -DLOAM_TOOL="$4" "${@:5}"
    cmake --build "$1/build/windows" --target "$2_bundle" >&2
}

# Keeps Wine quiet, and its files in the cache. It takes arguments in the locale's encoding.
activate_wine() {
    type -P wine >/dev/null || die 1 "This needs Wine: sudo apt-get install wine"
    export WINEPREFIX=${WINEPREFIX:-$cache/wine} WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='
    export LC_ALL=C.UTF-8
}

# Configures the checkout in $1 with its tests, in the folder $2. $3 is the host's loam-prepare.
configure_windows_tests() {
    local libraries
    libraries=$(windows_libraries test) || exit
    configure_for_windows "$1" "$2" -DLOAM_TOOL="$3" -DLOAM_TEST_LIBRARIES="$libraries" \
        -DLOAM_BUILD_TESTS=ON -DLOAM_WARNINGS_AS_ERRORS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine
}
