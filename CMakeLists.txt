cmake_minimum_required(VERSION 3.22)
project(crokinole VERSION 1.0.0 DESCRIPTION "Crokinole against people and bots" LANGUAGES CXX)

option(CROKINOLE_TESTS "Build the tests" OFF)
option(CROKINOLE_BENCHMARKS "With the tests, build the benchmarks" OFF)
option(CROKINOLE_FUZZ "With the tests, build the libFuzzer targets" OFF)
option(CROKINOLE_WERROR "Treat warnings in the source as errors" OFF)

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

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(box2d REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET imgui sdl2 SDL2_mixer epoxy stb)
find_path(IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${WINDOW_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
find_path(UTFCPP_INCLUDE utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

include(cmake/assets.cmake)

# One library for each layer, from the sources in its folder.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(crokinole_${name} STATIC ${sources})
  target_include_directories(crokinole_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(crokinole_${name} ${ARGN})
  # Designated initialisers leave out the fields whose defaults are right.
  target_compile_options(crokinole_${name} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                         $<$<BOOL:${CROKINOLE_WERROR}>:-Werror>)
endfunction()

add_layer(physics PUBLIC glm::glm PRIVATE box2d::box2d)
add_layer(rules PUBLIC crokinole_physics fmt::fmt)
add_layer(ai PUBLIC crokinole_rules TBB::tbb PRIVATE crokinole_assets)
add_layer(game PUBLIC crokinole_rules nlohmann_json::nlohmann_json)
add_layer(src PUBLIC crokinole_ai crokinole_game crokinole_assets PkgConfig::WINDOW CLI11::CLI11
          Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(crokinole_game SYSTEM PUBLIC "${UTFCPP_INCLUDE}")
target_include_directories(crokinole_src SYSTEM PUBLIC "${IMGUI_BACKENDS}")
set_source_files_properties(src/cli/command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS CROKINOLE_VERSION="${PROJECT_VERSION}")
# Only the simulation and the search gain from the slowest optimisation level. Under sanitizers they
# alone are optimised at all, which keeps both the build and the tests quick.
foreach(layer physics rules ai)
  target_compile_options(crokinole_${layer} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
endforeach()
target_compile_options(crokinole_game PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(crokinole_src PRIVATE $<$<CONFIG:Release>:-O1>)

set(common_headers <algorithm> <filesystem> <functional> <map> <memory> <optional> <span> <stop_token>
                   <string> <variant> <vector> <fmt/format.h> <glm/geometric.hpp>)
foreach(layer ai game src)
  target_precompile_headers(crokinole_${layer} PRIVATE ${common_headers})
endforeach()

add_executable(crokinole src/main.cpp)
target_link_libraries(crokinole PRIVATE crokinole_src)

if(CROKINOLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(CROKINOLE_BENCHMARKS)
    add_subdirectory(benchmarks)
  endif()
endif()

include(cmake/install.cmake)
