# shellcheck shell=bash disable=SC2154,SC2016 # `run` sets the variables, and inner shells expand their own.
# Checks of what ships for Linux, on machines unlike the one that built it. `run` sources this.

# Runs a command with an empty environment, where the toolchain and the checkout are empty folders.
# NAME=VALUE words may come first. A mount namespace keeps that from every other process.
hidden() {
    unshare --map-root-user --mount sh -ec '
        for folder in "$1" "$2"; do [ ! -d "$folder" ] || mount -t tmpfs none "$folder"; done
        shift 2
        exec env -i "$@"' sh "$cache" "$loam" HOME="$scratch/home" LANG=C.UTF-8 "$@"
}

# Runs a command in the folder $1, which must be in old/, on a system of glibc 2.28 and nothing else.
on_old_system() {
    mkdir -p old/proc
    [[ -d old/lib64 ]] || cp -rL "$(oldest_sysroot)/lib64" old
    unshare --map-root-user --mount sh -ec '
        mount --rbind /proc old/proc
        exec env -i LD_DEBUG=files "$(command -v unshare)" --root=old --wd="$@"' sh "$@"
}

# Holds every program and library under those paths to what an old or a different system has.
check_files() {
    local file glibc count=0
    while IFS= read -r -d '' file; do
        [[ $(head -c 4 "$file" | tr -d '\0') == $'\x7fELF' ]] || continue
        ((++count))
        [[ ! ${file##*/} =~ ^lib(X|xcb|wayland|E?GL|OpenGL|vulkan|glfw|SDL2) ]] || fail "$file was shipped"
        "$loam/dev" shell readelf --wide --sections --dynamic --version-info "$file" >headers
        glibc=$({ echo 2.28; sed -n 's/.*Name: GLIBC_\([0-9.]*\) .*/\1/p' headers; } | sort -V | tail -n 1)
        [[ $glibc == 2.28 ]] || fail "$file needs glibc $glibc"
        ! grep -E 'R(UN)?PATH.*(\[|:)/' headers || fail "$file searches a folder of this machine"
        ! grep -F -e .symtab -e .debug_info headers || fail "$file is not stripped"
    done < <(find "$@" -type f -print0)
    ((count > 10)) || fail "found only $count programs and libraries in $*"
}

# Fails unless the log of LD_DEBUG=files says that the program ended with the library $3 from the folder
# $1. By default that is the C++ runtime.
check_runtime() {
    local used library=${3:-libstdc++.so.6}
    used=$(sed -n "s|.*calling fini: \(.*\)/$library \[0\]\$|\1|p" loader.log)
    [[ $used == "$1" ]] || fail "$2, $library came from '$used'; expected $1"
}

# Copies the library $1, of a version 1.x.y, to the folder $2, where it calls itself 1.9.y.
copy_as_newer() {
    LC_ALL=C sed -E "s/(^|[^_.0-9])1\.[0-9](\.[0-9]\x00)/\11.9\2/g" "$1" >"$2/${1##*/}"
}

# The bundle $1 must print the hash $2 for the other arguments, whatever C++ runtime the system has.
check_runtimes() {
    local library name=${1##*/} bundled=old/game/lib/fallback/libstdc++.so.6 system=old/lib64/libstdc++.so.6
    mkdir -p old newer
    cp -r "$1" old/game
    grep -rq 'Version 3, 29 June 2007' "$1/licences/libstdcxx" || fail "the C++ runtime comes without the GPL"
    play_on_old_system() {
        [[ $(on_old_system /game "./$name" "${@:4}" 2>loader.log | tail -n 1) == "$3" ]] ||
            fail "$2, the bundle printed another hash: $(grep -v '^ ' loader.log)"
        check_runtime "$1" "$2"
    }
    play_on_old_system /game/lib/fallback "on a system without one" "${@:2}"
    # The compiler has an older runtime of its own than the one that conda-forge gives to programs.
    cp "$("$loam/dev" shell sh -c 'echo "$CONDA_PREFIX"/lib/gcc/*/*/libstdc++.so.6')" "$system"
    cp old/game/lib/fallback/libgcc_s.so.1 old/lib64
    play_on_old_system /game/lib/fallback "on a system with an older one" "${@:2}"
    mv "$bundled" newer
    mv "$system" "$bundled"
    cp newer/libstdc++.so.6 "$system"
    play_on_old_system /lib64 "on a system with a newer one" "${@:2}"

    # Mesa needs zlib as well, and zstd, which only a game with tile maps has.
    for library in old/game/lib/fallback/libz*; do copy_as_newer "$library" newer; done
    hidden LD_DEBUG=files LD_LIBRARY_PATH="$scratch/newer" "old/game/$name" --headless --ticks 1 \
        --screenshot newer.png 2>loader.log || fail "it does not draw with a newer C++ runtime"
    for library in newer/*; do
        check_runtime "$scratch/newer" "with Mesa and a newer one" "${library##*/}"
    done
}

# Waits up to a minute for a command to succeed. $1 says what for.
wait_for() {
    for _ in {1..300}; do
        "${@:2}" >/dev/null 2>&1 && return
        sleep 0.2
    done
    fail "waited a minute for $1"
}

# Sets DISPLAY to a new X server with a German keyboard, on which é and ú take a dead key.
start_display() {
    Xvfb -displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset >display 2>/dev/null &
    wait_for Xvfb grep -q . display
    export DISPLAY=:$(($(<display)))
    xdotool key shift # The first key brings xdotool's own layout.
    setxkbmap de
}

# Starts a command in the background, and gives the keyboard to its window, whose title must match $1.
open_window() {
    hidden DISPLAY="$DISPLAY" sh -c 'echo $$ >window.pid; exec "$@"' sh "${@:2}" >window.log 2>&1 &
    window_job=$!
    wait_for "a window called '$1'" xdotool search --onlyvisible --name "$1" windowfocus --sync
    sleep 2
}

close_window() {
    kill "$(<window.pid)"
    wait "$window_job" || fail "the window ended with an error: $(<window.log)"
}

# Types $1, aéöú and $2, and presses Enter.
type_accents() {
    xdotool type --delay 100 "$1"
    xdotool key --delay 100 a dead_acute e odiaeresis dead_acute u
    xdotool type --delay 100 "$2"
    xdotool key --delay 100 Return
}

# Asks the console, on the key left of 1, for a picture with accents in its name.
ask_for_screenshot() {
    xdotool key 49 sleep 1
    type_accents 'screenshot ' .png
}
