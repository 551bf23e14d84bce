# shellcheck shell=bash disable=SC2154
# Shared by the scripts: builds for Windows and for ARM64. It needs browser.sh.

declare -r mingw=x86_64-w64-mingw32
declare -r built="$cache/$mingw"

# The next four each run in an empty folder, and put a library that has its own way to build in $built.
build_libsdl2() {
  cmake -S "$sources/libsdl2" -B . -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_COMPILER="$mingw-gcc-posix" -DCMAKE_CXX_COMPILER="$mingw-g++-posix" \
    -DCMAKE_INSTALL_PREFIX="$built" -DSDL_{SHARED,TEST,OPENGLES,VULKAN,RENDER_D3D}=OFF
  ninja install
}

build_libepoxy() {
  local -r from="$sources/libepoxy"
  mkdir -p "$built/include/epoxy"
  cp "$from"/include/epoxy/{common,gl,wgl}.h "$built/include/epoxy"
  python3 "$from/src/gen_dispatch.py" --srcdir . --includedir "$built/include/epoxy" "$from"/registry/{gl,wgl}.xml
  printf '#define ENABLE_%s 0\n' GLX EGL X11 >config.h
  "$mingw-gcc-posix" -c -O1 -w -DEPOXY_PUBLIC=extern -I. -I"$from/src" -I"$built/include" ./*.c \
    "$from"/src/dispatch_{common,wgl}.c
  "$mingw-ar" rcs "$built/lib/libepoxy.a" ./*.o
}

build_sqlite3() {
  "$sources/sqlite3/configure" --disable-tcl
  make sqlite3.c
  "$mingw-gcc-posix" -c -O1 -w -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
  "$mingw-ar" rcs "$built/lib/libsqlite3.a" sqlite3.o
  cp sqlite3.h "$built/include"
}

build_openssl() {
  # Only an administrator can write to that folder, in which OpenSSL would look for settings.
  "$sources/openssl/Configure" mingw64 "--cross-compile-prefix=$mingw-" CC=gcc-posix -O1 \
    "--prefix=$built" --libdir=lib '--openssldir=/Windows/System32/Crokinole' \
    no-{shared,tests,module,legacy,engine,dso,autoload-config,cmp,cms,ct,ts,srp,dtls,comp} \
    no-{aria,bf,camellia,cast,idea,md4,mdc2,rc2,rc4,seed,sm2,sm3,sm4,whirlpool}
  make -j "$(getconf _NPROCESSORS_ONLN)" install_dev
}

need_windows_libraries() {
  need "g++-mingw-w64-x86-64-posix" make perl tcl libcli11-dev libstb-dev libboost-dev
  need_sources libsdl2 libsdl2-mixer libepoxy openssl sqlite3 sqlitecpp
  need_headers CLI boost stb
  local library
  for library in libsdl2 libepoxy sqlite3 openssl; do
    [[ ! -e "$built/$library.done" ]] || continue
    echo "Building $library for Windows. Its log is $built/$library.log" >&2
    rm -rf "$built/work"
    mkdir -p "$built"/{work,lib,include}
    (
      cd "$built/work" || exit
      "build_$library"
    ) &>"$built/$library.log" </dev/null
    touch "$built/$library.done"
  done
  rm -rf "$built/work"
}

# build_foreign windows|arm64 TARGET: compiles in build-windows or build-arm64.
build_foreign() {
  need_portable_libraries
  need_sources onetbb
  need googletest
  local -a options=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++)
  if [[ $1 == windows ]]; then
    need_windows_libraries
    options=(-DCMAKE_SYSTEM_NAME=Windows "-DCROKINOLE_BUILT=$built"
      "-DCMAKE_C_COMPILER=$mingw-gcc-posix" "-DCMAKE_CXX_COMPILER=$mingw-g++-posix")
  else
    need g++-aarch64-linux-gnu
  fi
  [[ ! -f "$root/build-$1/cmake_install.cmake" ]] || options=()
  build "build-$1" "$2" ${options[@]:+"${options[@]}" "-DCROKINOLE_SOURCES=$sources"}
}
