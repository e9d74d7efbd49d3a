# shellcheck shell=bash disable=SC2034,SC2154 # Its variables are shared with the scripts around it.
# `./dev bundle`, for Loam's `dev` script and for that of each new game. It follows toolchain.sh.

# Sets `windows` and `devtools` by the options among its arguments, and `names` to the other words.
read_bundle_options() {
    local word
    names='' windows='' devtools=OFF
    for word; do
        case $word in
        --windows) windows=$word ;;
        --devtools) devtools=ON ;;
        -*) die 2 "./dev bundle has no option '$word'; expected --windows or --devtools" ;;
        *) names=${names:+$names,}$word ;;
        esac
    done
    # shellcheck source=/dev/null
    [[ -z $windows ]] || source "$env_folder/windows.sh"
}

# Prints the folder that holds the oldest C library that a bundle runs on, after installing it if need be.
oldest_sysroot() {
    local prefix
    prefix=$(environment bundle) || exit
    echo "$prefix/x86_64-conda-linux-gnu/sysroot"
}

# Has the project $1, which is built in $2, link what ships against that library. The other arguments
# go to CMake.
configure_for_shipping() {
    local sysroot
    sysroot=$(oldest_sysroot) || exit
    cmake -S "$1" -B "$2" -DLOAM_SYSROOT="$sysroot" -DLOAM_BUNDLE_FOLDER="$1/build/bundle" "${@:3}" >/dev/null
}
