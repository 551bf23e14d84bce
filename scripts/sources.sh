# shellcheck shell=bash
# For builds that cannot link this system's libraries: their sources, in a cache outside the checkout.

declare -r cache="${XDG_CACHE_HOME:-$HOME/.cache}/crokinole"
declare -r sources="$cache/sources"

# Runs an apt tool on lists of its own, so that the system's are left as they are.
private_apt() {
  local -r apt="$cache/apt"
  "$1" -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/parts" \
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" "${@:2}" </dev/null
}

# Turns the system's own repositories into ones for source packages.
list_source_packages() {
  rm -rf "$cache/apt/parts"
  mkdir -p "$cache"/apt/{lists/partial,cache/archives/partial,parts}
  local list
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    if grep -qsE 'debian|ubuntu' "$list"; then
      sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
        >"$cache/apt/parts/${list##*/}"
    fi
  done
  # Not every one of them has sources.
  private_apt apt-get update 2>/dev/null || true
}

# fetch_source PACKAGE: the newest version that the mirror holds, which is not always all it lists.
fetch_source() (
  local -r fetched="$cache/fetched"
  local version
  for version in $(private_apt apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -rV); do
    rm -rf "$fetched"
    mkdir -p "$fetched" "$sources"
    cd "$fetched" || exit
    if private_apt apt-get source --only-source --download-only "$1=$version" &>/dev/null; then
      dpkg-source -q --no-check -x ./*.dsc unpacked >/dev/null
    else
      # The makers' own archive will do, without Debian's changes.
      compgen -G './*.orig.tar.*z' >/dev/null || continue
      mkdir unpacked
      tar -xf ./*.orig.tar.*z -C unpacked --strip-components=1
    fi
    mv unpacked "$sources/$1"
    rm -rf "$fetched"
    exit
  done
  echo "apt could not fetch the source package $1. Is the network up?" >&2
  exit 1
)

# need_sources PACKAGE...: unpacks those that are missing, each as $sources/PACKAGE.
need_sources() {
  local -a missing=()
  local package
  for package in "$@"; do [[ -d "$sources/$package" ]] || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt. Unpack the source of each of these as a folder of $sources: ${missing[*]}" >&2
    exit 1
  fi

  need dpkg-dev
  echo "Fetching the sources of: ${missing[*]}" >&2
  list_source_packages
  for package in "${missing[@]}"; do fetch_source "$package"; done
}

# need_headers NAME...: links files and folders of /usr/include into $sources/include, so that the
# compiler sees none of the rest of it.
need_headers() {
  mkdir -p "$sources/include"
  local name
  for name in "$@"; do
    [[ ! -e "/usr/include/$name" ]] || ln -sfn "/usr/include/$name" "$sources/include/$name"
  done
}

# Those of cmake/from_source.cmake.
need_portable_libraries() {
  need cmake ninja-build gettext python3 libglm-dev libhwy-dev nlohmann-json3-dev libfmt-dev libutfcpp-dev fonts-inter
  need_sources box2d imgui zlib qr-code-generator utf8proc
  need_headers fmt glm hwy nlohmann utf8 utf8.h utf8cpp
}
