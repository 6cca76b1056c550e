# Sourced by the other scripts: finds the system packages that are missing, and installs them.

# Prints the Debian package of each `thing:package` whose thing is neither a program nor a library.
missing_packages() {
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null || true)
    for wanted in "$@"; do
        thing=${wanted%%:*}
        case $thing in
            mesa) ls /usr/lib/*/dri/swrast_dri.so /usr/lib*/dri/swrast_dri.so /usr/lib*/libgallium* \
                /usr/lib/*/libgallium* 2>/dev/null | grep -q . ;;
            lib*) printf '%s\n' "$libraries" | grep -qF "$thing " ;;
            *) command -v "$thing" >/dev/null ;;
        esac || printf '%s ' "${wanted#*:}"
    done
}

# Names what is missing and, on Debian and Ubuntu, installs it.
require() {
    [ "$(uname)" = Linux ] || return 0
    missing=$(missing_packages "$@")
    [ -n "$missing" ] || return 0
    echo "These system packages are missing: $missing" >&2
    if ! command -v apt-get >/dev/null; then
        echo "Those are Debian's names. Install your system's equivalents, and run this again." >&2
        exit 1
    fi
    [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

TO_BUILD="cc:build-essential"
TO_DRAW="libX11.so.6:libx11-6 libXi.so.6:libxi6 libxkbcommon.so.0:libxkbcommon0 libGL.so.1:libgl1
    libEGL.so.1:libegl1 libEGL_mesa.so.0:libegl-mesa0 mesa:libgl1-mesa-dri"
WITHOUT_A_DISPLAY="xvfb-run:xvfb xauth:xauth"

has_display() {
    [ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}" ]
}

# Runs a command on a display of its own.
on_a_virtual_display() {
    xvfb-run --auto-servernum --server-args="-screen 0 1920x1200x24" "$@"
}
