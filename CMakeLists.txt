cmake_minimum_required(VERSION 3.22)
project(crokinole VERSION 3.0.0 DESCRIPTION "Crokinole against people and bots" LANGUAGES CXX)

option(CROKINOLE_TESTS "Build the tests" OFF)
option(CROKINOLE_BENCHMARKS "With the tests, build the benchmarks" OFF)
option(CROKINOLE_FUZZ "With the tests, build the libFuzzer targets" OFF)
option(CROKINOLE_WERROR "Treat warnings in the source as errors" OFF)
set(CROKINOLE_BATCH 36 CACHE STRING "How many files are compiled as one; 0 for a whole layer")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Fused multiply-adds would make seeded games differ between processors. The second flag changes no
# result; it lets the compiler take four square roots at once in the evaluator.
add_compile_options(-ffp-contract=off -fno-math-errno)

# Each of these finds its system's libraries, and says which of the files named for a system are its.
if(EMSCRIPTEN)
  include(cmake/browser.cmake)
elseif(CMAKE_CROSSCOMPILING)
  include(cmake/foreign.cmake)
else()
  include(cmake/desktop.cmake)
endif()
include(cmake/assets.cmake)

function(warn_strictly target)
  # Designated initialisers leave out the fields whose defaults are right.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                         $<$<CXX_COMPILER_ID:Clang>:-Wno-sign-conversion>
                         $<$<BOOL:${CROKINOLE_WERROR}>:-Werror>)
endfunction()

# One library for each layer, from the sources in its folder.
function(add_layer folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  set(own ${sources})
  list(FILTER own INCLUDE REGEX "${own_files}\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "_(desktop|egl|posix|threads|web|windows|x11)\\.cpp$")
  # A system's headers bring macros, which would spoil the rest of a batch.
  set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_library(crokinole_${name} STATIC ${sources} ${own})
  target_include_directories(crokinole_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(crokinole_${name} ${ARGN})
  warn_strictly(crokinole_${name})
endfunction()

add_layer(text PUBLIC fmt::fmt PRIVATE ${unicode_library})
add_layer(physics PUBLIC glm::glm PRIVATE box2d::box2d)
add_layer(rules PUBLIC crokinole_physics crokinole_text)
add_layer(ai PUBLIC crokinole_rules ${parallel_library} PRIVATE crokinole_weights hwy::hwy)
add_layer(game PUBLIC crokinole_rules nlohmann_json::nlohmann_json)

# Only `window` uses SDL or OpenGL, so a server or a test can use all the rest with no display.
add_layer(src/platform PUBLIC crokinole_game ${thread_library} PRIVATE ${zip_library} ${socket_library})
add_layer(src/store PUBLIC crokinole_ai crokinole_platform PRIVATE crokinole_assets)
add_layer(src/room PUBLIC crokinole_ai crokinole_platform)
add_layer(src/scene PUBLIC crokinole_store)
add_layer(src/coach PUBLIC crokinole_room crokinole_store)
add_layer(src/career PUBLIC crokinole_coach PRIVATE crokinole_assets)
add_layer(src/online PUBLIC crokinole_career)
add_layer(src/play PUBLIC crokinole_career crokinole_scene)

add_layer(src/ui PUBLIC crokinole_play window_library PRIVATE ${qr_library} crokinole_assets)
add_layer(src/screens PUBLIC crokinole_online crokinole_ui)
add_layer(src/window PUBLIC crokinole_screens PRIVATE ${sound_library} ${lettering_library} crokinole_assets)

target_include_directories(crokinole_text SYSTEM PUBLIC "${UTFCPP_INCLUDE}")

# Only the simulation and the search gain from the slowest optimisation level. Under sanitizers they
# alone are optimised at all, which keeps both the build and the tests quick.
foreach(layer physics rules ai)
  target_compile_options(crokinole_${layer} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
endforeach()

set(common_headers <algorithm> <deque> <filesystem> <functional> <future> <map> <memory> <optional> <set>
                   <span> <stop_token> <string> <variant> <vector> <fmt/format.h> <glm/geometric.hpp>)
set(game_headers "${PROJECT_SOURCE_DIR}/game/json_writer.hpp" "${PROJECT_SOURCE_DIR}/game/session.hpp")
target_precompile_headers(crokinole_ai PRIVATE ${common_headers})
# Layers that are compiled alike share the first one's precompiled header.
function(compile_alike first)
  foreach(layer ${first} ${ARGN})
    target_compile_options(crokinole_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
  target_precompile_headers(crokinole_${first} PRIVATE ${common_headers} ${game_headers})
  foreach(layer ${ARGN})
    target_precompile_headers(crokinole_${layer} REUSE_FROM crokinole_${first})
  endforeach()
endfunction()
compile_alike(game platform store room scene coach career online play)
compile_alike(ui screens window)
# These do no simulation or drawing, and this takes about a third off the time to compile them.
set(light_optimisation $<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O1>)
foreach(layer store career online screens)
  target_compile_options(crokinole_${layer} PRIVATE $<$<CONFIG:Release>:${light_optimisation}>)
endforeach()

# Files take much less time when many are compiled as one. So two files of these
# targets must not give one name to two private things.
function(compile_in_batches)
  if(NOT CROKINOLE_BATCH EQUAL 1)
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${CROKINOLE_BATCH})
  endif()
endfunction()
foreach(layer text game platform store room scene coach career online play ui screens window)
  compile_in_batches(crokinole_${layer})
endforeach()
# Where speed counts, a change to one file of the search must not change how the others are inlined.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  compile_in_batches(crokinole_physics crokinole_rules crokinole_ai)
endif()

# Highway includes each of these again, for each set of vector instructions.
set_source_files_properties(ai/exposure.cpp ai/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A client sends a few messages a second, and Beast is slow to optimise. But without that, its
# templates' names overflow the table of a Windows object file.
set_source_files_properties(src/platform/sockets_desktop.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<IF:$<PLATFORM_ID:Windows>,-O1,-O0>)

if(EMSCRIPTEN)
  include(cmake/site.cmake)
  return()
endif()

add_layer(src/server PUBLIC crokinole_room PRIVATE ${socket_library} ${database_library})
target_compile_options(crokinole_server PRIVATE $<$<CONFIG:Release>:-O1>)
compile_in_batches(crokinole_server)
# Beast is slow to compile, so its files go by themselves.
set_source_files_properties(src/server/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(crokinole_window PUBLIC crokinole_server)

add_layer(src/cli PUBLIC crokinole_window PRIVATE CLI11::CLI11)
target_compile_options(crokinole_cli PRIVATE $<$<CONFIG:Release>:${light_optimisation}>)
target_precompile_headers(crokinole_cli REUSE_FROM crokinole_ui)
compile_in_batches(crokinole_cli)
set_source_files_properties(src/cli/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS CROKINOLE_VERSION="${PROJECT_VERSION}")

add_executable(crokinole src/main.cpp)
target_link_libraries(crokinole PRIVATE crokinole_cli)

if(CMAKE_CROSSCOMPILING)
  include(cmake/foreign_programs.cmake)
  return()
endif()

# The server by itself. Nothing else links libpq.
add_layer(src/service PUBLIC crokinole_server PRIVATE PostgreSQL::PostgreSQL)
compile_in_batches(crokinole_service)
add_executable(crokinole-server src/server_main.cpp)
target_link_libraries(crokinole-server PRIVATE crokinole_service CLI11::CLI11)
# The linker keeps the first copy of each template, so one that is not optimised would slow every message.
foreach(target crokinole_service crokinole-server)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
target_compile_definitions(crokinole-server PRIVATE CROKINOLE_VERSION="${PROJECT_VERSION}")
warn_strictly(crokinole-server)

if(CROKINOLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(CROKINOLE_BENCHMARKS)
    add_subdirectory(benchmarks)
  endif()
endif()

include(cmake/install.cmake)
