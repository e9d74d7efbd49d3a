# shellcheck shell=bash
# What .ci/run and .ci/full are made of.

if [[ -d ../shared/data ]]; then export LOAM_TEST_DATA=../shared/data; fi

# Runs a command under a heading, and says how long it took.
stage() {
    local start=$SECONDS
    echo "== $*"
    "$@"
    echo "== $* took $((SECONDS - start)) s"
}

# An X server and key presses for the tests in a real window, and Mesa to draw without a GPU,
# and a browser. The arguments are further packages.
install_system_packages() {
    local packages=(git xvfb xdotool x11-xkb-utils libegl-mesa0 libglx-mesa0 libgl1-mesa-dri chromium "$@")
    local sudo=()
    local installed
    installed=$(dpkg-query -W -f '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null |
        grep -cx installed) || true
    ((installed < ${#packages[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# Runs the tests of the preset $1, and fails if one skips itself. All that they need is installed,
# except perhaps for other people's files.
test_without_skips() {
    local reasons
    LOAM_PRESET=$1 ./dev test
    reasons=$(sed -n '/: Skipped$/{N;s/\n/: /p}' "build/$1/Testing/Temporary/LastTest.log")
    [[ -n ${LOAM_TEST_DATA:-} ]] || reasons=$(sed /LOAM_TEST_DATA/d <<<"$reasons")
    [[ -z $reasons ]] || {
        printf 'These tests should have run:\n%s\n' "$reasons" >&2
        return 1
    }
}

# What both scripts begin with. Each then runs its own share of the browser's tests.
desktop_stages() {
    stage install_system_packages
    stage test_without_skips release
    stage ./dev lint
}
