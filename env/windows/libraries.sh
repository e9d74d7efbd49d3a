# shellcheck shell=bash disable=SC2034,SC2154 # Tables are read by name, and toolchain.sh sets the rest.
# Builds the static libraries for Windows that conda-forge lacks, for env/windows.sh.

# Each line has the upstream folder's name, the version that was tried, Debian's source package and
# release, the licence, and the files that hold it. Dear ImGui is too old in Debian 13, "trixie".
windows_game_sources='SDL3 3.2.10 libsdl3/trixie Zlib LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE
freetype 2.13.3 freetype/trixie FTL docs/FTL.TXT
harfbuzz 10.2.0 harfbuzz/trixie MIT COPYING
highway 1.2.0 highway/trixie Apache-2.0 LICENSE
imgui 1.92.2b imgui/forky MIT LICENSE.txt
libjpeg-turbo 2.1.5 libjpeg-turbo/trixie IJG LICENSE.md README.ijg
libogg 1.3.5 libogg/trixie BSD-3-Clause COPYING
libpng 1.6.48 libpng1.6/trixie libpng-2.0 LICENSE
libvorbis 1.3.7 libvorbis/trixie BSD-3-Clause COPYING
zlib 1.3.1 zlib/trixie Zlib LICENSE
zstd 1.5.7 libzstd/trixie BSD-3-Clause LICENSE'

windows_test_sources='googletest 1.16.0 googletest/trixie BSD-3-Clause LICENSE
rapidcheck a5724ea rapidcheck/trixie BSD-2-Clause LICENSE.md'

# Fails with the reason $2, and says how to supply the sources of the table $1.
ask_for_sources() {
    die 1 "$2" \
        "Unpack these upstream sources into one folder, and name it in LOAM_WINDOWS_SOURCES:" \
        "$(awk '{ print "  " $1 "-" $2 }' <<<"$1")"
}

# Copies the sources of the table $1 from LOAM_WINDOWS_SOURCES into the current folder.
copy_upstream_sources() {
    local name found
    while read -r name _; do
        mapfile -t found < <(find -L "$LOAM_WINDOWS_SOURCES" -mindepth 1 -maxdepth 1 -type d \
            '(' -iname "$name" -o -iname "$name-*" ')')
        ((${#found[@]} == 1)) || ask_for_sources "$1" \
            "$LOAM_WINDOWS_SOURCES has ${#found[@]} folders of $name; expected one."
        cp -R "${found[0]}/." "$name"
    done <<<"$1"
}

# Unpacks Debian's sources of the table $1, with its patches, into the current folder. They come
# from the host's own mirror, and apt keeps its state here, so that this needs no root.
fetch_debian_sources() {
    local mirror name package keys=/usr/share/keyrings/debian-archive-keyring.gpg
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/apt/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
    # shellcheck disable=SC2016 # It is apt's own notation.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p) || true
    [[ -n $mirror ]] || ask_for_sources "$1" \
        "The libraries for Windows are built from Debian's source packages, but no apt here knows a Debian mirror. On Debian, run 'sudo apt-get update' first. Elsewhere:"
    type -P dpkg-source >/dev/null ||
        die 1 "Unpacking Debian's source packages needs dpkg-source: sudo apt-get install dpkg-dev"

    mkdir -p apt/lists/partial
    awk -v line="deb-src [signed-by=$keys] $mirror" '{ sub(".*/", "", $3); print line, $3, "main" }' <<<"$1" |
        sort -u >apt/sources.list
    "${apt[@]}" update --error-on=any ||
        ask_for_sources "$1" "Could not read the list of Debian's source packages from $mirror."
    while read -r name _ package _; do
        "${apt[@]}" source --download-only --only-source "$package" >/dev/null ||
            ask_for_sources "$1" "Could not download Debian's source package $package."
        # apt has checked it against the archive's signature.
        dpkg-source --no-check --extract "${package%/*}"_*.dsc "$name" >/dev/null 2>&1 ||
            die 1 "Could not unpack Debian's source package $package."
    done <<<"$1"
}

# Builds the CMake project in the folder $2 with the other arguments, and installs it in $1.
install_windows_library() {
    local build=build/${2##*/}
    echo "  ${2##*/}" >&2
    {
        cmake -S "$2" -B "$build" -G Ninja --toolchain "$env_folder/../cmake/WindowsToolchain.cmake" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$1" -DCMAKE_INSTALL_LIBDIR:PATH=lib \
            -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache \
            -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:3}" &&
            cmake --build "$build" --target install
    } >log 2>&1 || die 1 "$(tail -n 40 log)" "Could not build ${2##*/} for Windows; see $PWD/log."
}

build_windows_game_libraries() {
    install_windows_library "$1" "$env_folder/windows" -DSOURCES="$PWD"
    # Without awk it takes its stock configuration. With it, it would run Clang for the wrong target.
    install_windows_library "$1" libpng -DPNG_{SHARED,TESTS,TOOLS}=OFF -DAWK=OFF
    # Its vector code needs an assembler, and gives the same pixels.
    install_windows_library "$1" libjpeg-turbo -D{ENABLE_SHARED,WITH_SIMD,WITH_TURBOJPEG}=OFF
    install_windows_library "$1" libogg -DINSTALL_DOCS=OFF
    install_windows_library "$1" libvorbis
    install_windows_library "$1" freetype -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ,PNG}=ON
    # Loam only shapes with it.
    install_windows_library "$1" harfbuzz -DHB_BUILD_SUBSET=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Threads=ON \
        -DCMAKE_CXX_FLAGS_RELEASE="-Os -DNDEBUG $(echo -DHB_NO_{BITMAP,COLOR,DRAW,MATH,PAINT})"
    install_windows_library "$1" SDL3 -DSDL_STATIC=ON \
        -DSDL_{CAMERA,GPU,RENDER,SHARED,TEST_LIBRARY,VULKAN}=OFF
}

build_windows_test_libraries() {
    local quick=(-DCMAKE_CXX_STANDARD=17 -DCMAKE_CXX_FLAGS_RELEASE=-O1)
    install_windows_library "$1" googletest "${quick[@]}"
    install_windows_library "$1" rapidcheck "${quick[@]}" -DRC_ENABLE_GTEST=ON -DCMAKE_UNITY_BUILD=ON
}

# Puts the licences of the table $2 under the prefix $1.
install_windows_licences() {
    local name licence files file
    while read -r name _ _ licence files; do
        mkdir -p "$1/licences/$name"
        for file in $files; do cp "$name/$file" "$1/licences/$name/${file//\//-}" || exit; done
        echo "$name: $licence" >>"$1/licences/index.txt"
    done <<<"$2"
}

# Prints the prefix with the libraries of a `game` or of a `test`, after building them if need be.
windows_libraries() (
    local prefix table=windows_$1_sources
    prefix=$cache/windows-$1-libraries-$(cat "$env_folder"/{windows.yml,windows/*} \
        "$env_folder/../cmake/WindowsToolchain.cmake" - <<<"${LOAM_WINDOWS_SOURCES:-}" | cksum | cut -d' ' -f1)
    if [[ ! -e $prefix/.complete ]]; then
        echo "Building the $1 libraries for Windows into $prefix" >&2
        rm -rf "$prefix"
        mkdir -p "$prefix/sources" && cd "$prefix/sources" || exit
        if [[ -n ${LOAM_WINDOWS_SOURCES:-} ]]; then
            copy_upstream_sources "${!table}"
        else
            fetch_debian_sources "${!table}"
        fi
        LOAM_WINDOWS_LIBRARIES=$prefix CCACHE_BASEDIR=$prefix "build_windows_$1_libraries" "$prefix"
        install_windows_licences "$prefix" "${!table}"
        rm -rf "${prefix:?}"/{bin,share,sources}
        touch "$prefix/.complete"
    fi
    echo "$prefix"
)
