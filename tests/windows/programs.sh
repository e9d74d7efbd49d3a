# shellcheck shell=bash disable=SC2154 # tests/windows/run sets root.
# What tests/windows/run asks of the files that a build for Windows writes.

# Fails unless the text $1 holds each of the others.
expect() {
    local wanted
    for wanted in "${@:2}"; do
        grep -qF -- "$wanted" <<<"$1" || fail "line ${BASH_LINENO[0]}: found no '$wanted' in: ${1:0:2000}"
    done
}

expect_same() {
    [[ -n $1 && $1 == "$2" ]] || fail "line ${BASH_LINENO[0]}: found '$1', and expected '$2'"
}

as_hex() {
    od -An -v -tx1 | tr -d '\n'
}

symbols_of() {
    "$LOAM_MINGW/bin/llvm-nm" --demangle "$1" 2>/dev/null
}

# Prints the instruction sets for which the program $1 has the sand's kernels.
sand_kernels() {
    symbols_of "$1" | grep -oE 'loam::detail::N_[A-Z0-9_]+' | sort -u
}

loam_version() {
    sed -n 's/^project(loam VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"
}

# Checks the unpacked bundle $1 of the game $2, whose title is $3 and whose version is $4.
check_bundle() {
    local exe=$1/$2.exe facts resources library
    expect_same "$(cd "$1" && echo *)" "$(printf '%s\n' "$2.exe" "$2.pack" licences | sort | xargs)"
    for library in loam SDL3 freetype harfbuzz fmt font-ttf-dejavu-sans-mono gcc-libs mingw-w64; do
        [[ -n $(ls "$1/licences/$library") ]] || fail "$2 has no licence of $library"
        expect "$(<"$1/licences/index.txt")" "$library"
    done
    expect "$(cat "$1"/licences/gcc-libs/*)" 'Version 3, 29 June 2007' 'RUNTIME LIBRARY EXCEPTION'

    facts=$("$LOAM_MINGW/bin/llvm-readobj" --file-headers --coff-imports --coff-resources "$exe")
    expect "$facts" IMAGE_SUBSYSTEM_WINDOWS_GUI 'SymbolCount: 0' 'Type: GROUP_ICON' 'Name: KERNEL32.dll'
    # Every Windows 10 has these. The last are its C library.
    ! sed -n 's/^  Name: //p' <<<"$facts" | grep -viE \
        '^(advapi32|gdi32|imm32|kernel32|ole32|oleaut32|setupapi|shell32|user32|version|winmm|api-ms-win-crt-[a-z]+-l1-1-0)\.dll$' ||
        fail "$2 needs a library that Windows may lack"
    expect_same "$(grep -c 'Type: MANIFEST' <<<"$facts")" 1
    grep -qa '>PerMonitorV2, PerMonitor</dpiAwareness>' "$exe" || fail "$2 has no per-monitor DPI"
    grep -qa '>UTF-8</activeCodePage>' "$exe" || fail "$2 does not ask for UTF-8"

    "$LOAM_MINGW/bin/llvm-objcopy" --dump-section ".rsrc=$scratch/resources" "$exe" "$scratch/copy.exe"
    resources=$(as_hex <"$scratch/resources")
    expect "$resources" "$(printf 'ProductName\0\0%s\0' "$3" | iconv -f UTF-8 -t UTF-16LE | as_hex)" \
        "$(printf 'ProductVersion\0%s\0' "$4" | iconv -f UTF-8 -t UTF-16LE | as_hex)"
    expect "$(windows "$exe" --help)" --headless
}
