# shellcheck shell=bash
# What run, test and lint share: the Debian 12 and 13 packages that each needs, and how the project is configured.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

build_packages=(
    g++ make cmake ninja-build ccache lld pkg-config
    qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-translations-l10n qt6-image-formats-plugins qt6-qpa-plugins
    libglm-dev libspdlog-dev rapidjson-dev libepoxy-dev libstb-dev libtinygltf-dev libassimp-dev libgif-dev
    zlib1g-dev libzstd-dev libwebp-dev libdraco-dev libmeshoptimizer-dev
    libfreetype-dev libharfbuzz-dev libfribidi-dev
    libgl1-mesa-dri libegl-mesa0 libegl1 fonts-dejavu-core
)
# Qt's plug-in for SVG icons is a part of libqt6svg6 on Debian 12, and a package of its own on 13.
if grep --quiet --no-messages '^VERSION_CODENAME=trixie' /etc/os-release; then
    build_packages+=(qt6-svg-plugins)
fi
# The build fetches three.js with npm. Node.js from elsewhere brings its own, and Debian's would conflict with it.
if ! command -v npm >/dev/null; then
    build_packages+=(nodejs npm)
fi
test_packages=(
    "${build_packages[@]}"
    file dpkg-dev desktop-file-utils shared-mime-info groff-base
    libgtest-dev libgmock-dev libbenchmark-dev git xvfb xauth locales fonts-noto-cjk assimp-testmodels
    assimp-utils chromium libglfw3-dev xdotool godot3 tiled
)
# shellcheck disable=SC2034  # the lint script reads it
lint_packages=(
    "${test_packages[@]}"
    clang-tidy-16 clang-format-16 shellcheck flake8 mypy libopenscenegraph-dev
)

# Without this, ccache passes over every file that uses a precompiled header.
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

# The C# runtime needs a .NET SDK, which Debian lacks. Without one its checks are skipped, except in CI.
dotnet_prefix=$root/build-dotnet
if [[ -x $dotnet_prefix/lib/dotnet/dotnet ]]; then
    export DOTNET_ROOT=$dotnet_prefix/lib/dotnet PATH=$dotnet_prefix/lib/dotnet:$PATH
fi
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

install_dotnet() {
    [[ -x $dotnet_prefix/lib/dotnet/dotnet ]] ||
        micromamba create --yes --quiet --prefix "$dotnet_prefix" --override-channels --channel conda-forge dotnet-sdk=8
}

# Says so when the C# checks are to be skipped.
wants_dotnet() {
    if [[ -n ${STANDEE_REQUIRE_DOTNET:-} ]] || dotnet --version >/dev/null 2>&1; then
        return
    fi
    echo "Skipped the checks of the C# runtime: they need a .NET SDK, version 8 or later, on the PATH." >&2
    return 1
}

# Installs those of the given packages that are missing. It writes to standard error alone.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the equivalents of: $*"
        return
    fi
    local package installed missing=() as_root=()
    # A name that another package provides counts too: on Debian 13, libqt6opengl6-dev is a part of qt6-base-dev.
    installed=$(dpkg-query --show --showformat='${db:Status-Abbrev} ${Package} ${Provides} \n' |
        grep '^[ih]i ' | tr ',\n' ' ')
    for package in "$@"; do
        if [[ $installed != *" $package "* ]]; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    echo "Installing with apt-get: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Run this as root, then try again:"
            echo "    apt-get update && apt-get install --no-install-recommends ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update </dev/null
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null
} >&2

# configure FOLDER [CMAKE OPTION]...
# A folder that is already configured keeps its generator, and the options that are not given here.
configure() {
    local folder=$1 first_time=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]]; then
        first_time=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
            -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld)
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "${first_time[@]}" "$@"
}

# on_virtual_screen COMMAND...
on_virtual_screen() {
    # On a Wayland desktop, Qt would otherwise open its windows there.
    env -u WAYLAND_DISPLAY LANGUAGE=en QT_QPA_PLATFORM=xcb \
        xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24 -noreset' "$@"
}
