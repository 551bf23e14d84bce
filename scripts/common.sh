# shellcheck shell=bash disable=SC2034
# Shared by the scripts: installs what is missing, and builds. All that it says goes to standard error.

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
declare -r root

declare -ra game_packages=(
  g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-mixer-dev libepoxy-dev libbox2d-dev
  libimgui-dev libglm-dev nlohmann-json3-dev libcli11-dev libfmt-dev libstb-dev libtbb-dev
  libutfcpp-dev libutf8proc-dev libminizip-dev zlib1g-dev fonts-inter libgl1-mesa-dri libegl1
  libboost-dev libssl-dev libsqlite3-dev libsqlitecpp-dev libpq-dev libqrcodegencpp-dev libhwy-dev
  libpango1.0-dev gettext python3
)
declare -ra test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool x11-xkb-utils postgresql openssl fonts-wqy-microhei
)

# need PACKAGE...: installs those that are missing. Without apt, it lists them and lets CMake decide.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -x "$root/build/crokinole" ]] ||
      echo "This is not Debian or Ubuntu. Install your system's equivalents of: $*" >&2
    return
  fi
  local -a missing=() as_root=()
  local package
  for package in "$@"; do
    [[ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null)" =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source must not stop an install that the others can serve. Scripts that run
  # at once take turns.
  flock "$root/scripts" "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  flock "$root/scripts" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build FOLDER TARGET [CMAKE OPTION...]
build() {
  local -r folder="$root/$1" target="$2"
  shift 2
  local -a generator=()
  [[ -f "$folder/CMakeCache.txt" ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  if [[ ! -f "$folder/cmake_install.cmake" ]] || (($# > 0)); then
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2 </dev/null
  fi
  cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" </dev/null |
    sed -u '/^ninja: no work to do/d; /Re-checking globbed/d' >&2
}
