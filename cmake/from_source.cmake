# The libraries that every build for another system compiles from CROKINOLE_SOURCES.

# library_from_source(NAME FOLDER INCLUDE GLOB...), with INCLUDE and each GLOB inside FOLDER.
function(library_from_source name folder include)
  list(TRANSFORM ARGN PREPEND "${CROKINOLE_SOURCES}/${folder}/")
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} SYSTEM PUBLIC "${CROKINOLE_SOURCES}/${folder}/${include}")
  target_compile_options(${name} PRIVATE -O2 -w)
endfunction()

library_from_source(box2d box2d include src/*/*.cpp)
target_include_directories(box2d PRIVATE "${CROKINOLE_SOURCES}/box2d/src")
add_library(box2d::box2d ALIAS box2d)

library_from_source(imgui imgui . imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
                    backends/imgui_impl_sdl.cpp backends/imgui_impl_sdl2.cpp backends/imgui_impl_opengl3.cpp)
target_include_directories(imgui SYSTEM PUBLIC "${CROKINOLE_SOURCES}/imgui/backends")

library_from_source(zip zlib . adler32.c *compr*.c crc32.c deflate.c inf*.c trees.c zutil.c
                    contrib/minizip/ioapi.c contrib/minizip/zip.c contrib/minizip/unzip.c)
target_include_directories(zip SYSTEM PUBLIC "${CROKINOLE_SOURCES}/zlib/contrib/minizip")
target_compile_definitions(zip PUBLIC NOCRYPT NOUNCRYPT PRIVATE USE_FILE32API)
set(zip_library zip)

library_from_source(qr qr-code-generator cpp cpp/qrcodegen.cpp)
set(qr_library qr)

library_from_source(utf8proc utf8proc . utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
set_source_files_properties(text/names.cpp PROPERTIES COMPILE_DEFINITIONS UTF8PROC_STATIC)
set(unicode_library utf8proc)

foreach(library fmt::fmt glm::glm hwy::hwy nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${CROKINOLE_SOURCES}/include")
  target_compile_definitions(${library} INTERFACE FMT_HEADER_ONLY)
endforeach()
# With one set of vector instructions, Highway is only headers. MinGW cannot align its stack for AVX2.
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
target_compile_options(hwy::hwy INTERFACE $<$<PLATFORM_ID:Windows>:-mssse3>)
find_path(UTFCPP_INCLUDE utf8.h PATHS "${CROKINOLE_SOURCES}/include" PATH_SUFFIXES utf8cpp
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
