# shellcheck shell=bash disable=SC2154
# Shared by the scripts: the toolchain of the browser build, and the tools that check it.
# shellcheck source=scripts/sources.sh
source "$root/scripts/sources.sh"

# Puts Emscripten 4 or later on the PATH: the user's own, or else conda-forge's, in the cache.
need_emscripten() {
  local -r version=4.0.9
  local -r prefix="$cache/emscripten-$version"
  local own installer
  own="$(emcc -dumpversion 2>/dev/null || echo 0)"
  ((${own%%.*} < 4)) || return 0

  if [[ ! -e "$prefix/installed" ]]; then
    installer="$(type -P micromamba mamba conda | head -n 1 || true)"
    if [[ -z "$installer" ]]; then
      echo "The browser build needs Emscripten 4 or later. Put its emcc on the PATH; or install" \
        "micromamba, mamba or conda, and this script will fetch it from conda-forge." >&2
      exit 1
    fi
    echo "Installing Emscripten $version in $prefix" >&2
    rm -rf "$prefix"
    "$installer" create -q -y -p "$prefix" --override-channels -c conda-forge \
      "emscripten=$version" >&2 </dev/null
    touch "$prefix/installed"
  fi
  PATH="$prefix/bin:$PATH"
}

# build_web TARGET [CMAKE OPTION...]: compiles in build-web. The target `site` fills build/web.
build_web() (
  need_portable_libraries
  need_emscripten
  need_sources libsdl2
  [[ -f "$root/build-web/cmake_install.cmake" ]] ||
    emcmake cmake -S "$root" -B "$root/build-web" -G Ninja --log-level=WARNING \
      -DCROKINOLE_SOURCES="$sources" ${CI:+-DCROKINOLE_BATCH=0} >&2 </dev/null
  build build-web "$@"
)

# ESLint, TypeScript and Playwright, at the versions in package-lock.json.
need_node_tools() {
  command -v npm >/dev/null || need nodejs npm
  [[ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ]] ||
    (cd "$root" && npm ci --silent --ignore-scripts --no-audit --no-fund >&2 </dev/null)
}

# Puts nginx on the PATH. Its package is only unpacked, as installing it would start a web server.
need_nginx() {
  local -r folder="$cache/nginx"
  PATH="$PATH:/usr/sbin:$folder/usr/sbin"
  if command -v nginx >/dev/null; then return; fi
  if ! command -v apt-get >/dev/null; then
    echo "The tests need nginx on the PATH." >&2
    exit 1
  fi
  local package
  mkdir -p "$folder"
  # Which of the two holds the program depends on the release.
  (cd "$folder" && apt-get download -qq -o APT::Sandbox::User=root nginx nginx-light >&2 </dev/null)
  for package in "$folder"/*.deb; do dpkg-deb -x "$package" "$folder"; done
}
