# shellcheck shell=bash
# Installs and activates the toolchain, for Loam's `dev` script and for that of each new game.
# Whoever sources it sets `root` to the project's folder, and may set `build_environment` to a file.

: "${root:?}"
env_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/loam
cores=$(getconf _NPROCESSORS_ONLN)

die() {
    printf '%s\n' "${@:2}" >&2
    exit "$1"
}

# Prints where the environment $1 lives, after creating it if need be, from the file $2 or env/$1.yml.
environment() {
    local file=${2:-$env_folder/$1.yml} prefix installer
    prefix=$cache/$1-$(cksum <"$file" | cut -d' ' -f1)
    if [[ ! -e $prefix/.complete ]]; then
        installer=$(type -P micromamba || type -P mamba || type -P conda) ||
            die 1 "Loam gets its compiler and libraries from conda-forge, and found no installer." \
                "Put micromamba, mamba or conda on the PATH, then run this again."
        echo "Installing the $1 environment into $prefix" >&2
        rm -rf "$prefix"
        mkdir -p "$cache"
        "$installer" env create --quiet --yes --prefix "$prefix" --file "$file" >&2 ||
            die 1 "Could not install the packages of $file."
        touch "$prefix/.complete"
    fi
    echo "$prefix"
}

activate() {
    CONDA_PREFIX=$(environment build "${build_environment:-}")
    export CONDA_PREFIX PATH=$CONDA_PREFIX/bin:$PATH
    export CC=$CONDA_PREFIX/bin/clang CXX=$CONDA_PREFIX/bin/clang++
    # A game's own list of packages may have GCC alone.
    [[ -e $CXX ]] || CC=$CONDA_PREFIX/bin/gcc CXX=$CONDA_PREFIX/bin/g++
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
    export CCACHE_DEPEND=true CCACHE_NOHASHDIR=true
    export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}
}

# Has the watcher $1 run the program $3 of the build folder $2. The rest are folders of sources, two
# dashes, and the game's flags.
watch_game() {
    local rebuild=(cmake --build "$2" --target "${3##*/}")
    # The first build takes long, so it shows its progress. The watcher will show its errors.
    "${rebuild[@]}" 2>&1 | grep --line-buffered '^\[' >&2 || true
    exec "$1" "$2/$3" "${rebuild[*]@Q}" "${@:4}"
}

# Adds Emscripten and Node.js.
activate_web() {
    local web
    web=$(environment web)
    EM_BINARYEN_ROOT=$(environment binaryen)
    activate
    export EM_BINARYEN_ROOT PATH=$web/bin:$PATH
}

# Prints the folder that holds the packages of env/package.json, after installing them if need be.
node_packages() {
    local folder
    folder=$cache/node-$(cksum <"$env_folder/package.json" | cut -d' ' -f1)
    if [[ ! -e $folder/.complete ]]; then
        mkdir -p "$folder"
        cp "$env_folder/package.json" "$folder"
        npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel=error >&2 ||
            die 1 "Could not install the packages of env/package.json."
        touch "$folder/.complete"
    fi
    echo "$folder/node_modules"
}
