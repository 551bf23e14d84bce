find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(X11 REQUIRED)
include(GoogleTest)
add_compile_options(-O0)

add_library(test_support STATIC support/games.cpp support/program.cpp support/simulated_player.cpp
            support/online_world.cpp support/served.cpp)
target_link_libraries(test_support PUBLIC crokinole_play crokinole_online crokinole_server GTest::gmock rapidcheck)
target_compile_definitions(test_support PUBLIC CROKINOLE_SOURCE="${PROJECT_SOURCE_DIR}"
                           CROKINOLE_PROGRAM="$<TARGET_FILE:crokinole>")

file(GLOB unit_sources CONFIGURE_DEPENDS *.cpp text/*.cpp physics/*.cpp rules/*.cpp ai/*.cpp game/*.cpp src/*.cpp)
add_executable(unit_tests ${unit_sources} fuzz/readers.cpp)
target_link_libraries(unit_tests PRIVATE test_support crokinole_cli GTest::gtest_main)

file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp)
add_executable(window_tests ${window_sources})
target_link_libraries(window_tests PRIVATE test_support crokinole_cli X11::Xtst GTest::gtest_main)

target_precompile_headers(unit_tests PRIVATE ${common_headers} <gmock/gmock.h>)
target_precompile_headers(window_tests REUSE_FROM unit_tests)
foreach(program crokinole window_tests)
  target_sources(${program} PRIVATE $<$<CONFIG:Sanitize>:${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/keep_libraries.cpp>)
endforeach()

# The property tests are seeded, so a failure can be repeated.
gtest_discover_tests(unit_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
gtest_discover_tests(window_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 LABELS window)

# The table's flow, the room, the server and the store are tested in a program that links no SDL.
file(GLOB headless_sources CONFIGURE_DEPENDS headless/*.cpp online/*.cpp)
add_executable(headless_tests ${headless_sources} fuzz/online_readers.cpp)
target_link_libraries(headless_tests PRIVATE test_support GTest::gtest_main)
target_precompile_headers(headless_tests PRIVATE ${common_headers} <gmock/gmock.h>)
# X11's macros would spoil the files after it.
set_source_files_properties(window/releasing_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
compile_in_batches(test_support unit_tests window_tests headless_tests)
gtest_discover_tests(headless_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)

add_executable(soak stress/soak.cpp)
target_link_libraries(soak PRIVATE test_support)
add_test(NAME Soak.AFewThousandShots COMMAND soak 2000)

add_executable(load stress/load.cpp stress/load_rooms.cpp stress/load_faults.cpp stress/bad_link.cpp)
target_link_libraries(load PRIVATE test_support)
target_compile_options(load PRIVATE $<$<CONFIG:Release>:-O1>)
compile_in_batches(load)
add_test(NAME Load.AFewKills COMMAND load kills 3)

add_executable(skill stress/skill.cpp)
target_link_libraries(skill PRIVATE test_support)

add_executable(odds stress/odds.cpp)
target_link_libraries(odds PRIVATE crokinole_room)
target_compile_options(odds PRIVATE $<$<CONFIG:Release>:-O1>)

if(CROKINOLE_FUZZ)
  foreach(reader request record code message reply link)
    add_executable(fuzz_${reader} fuzz/fuzzer.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE CROKINOLE_FUZZ_READER=fuzz_${reader})
    if(reader MATCHES "request|record|code")
      target_sources(fuzz_${reader} PRIVATE fuzz/readers.cpp)
      target_link_libraries(fuzz_${reader} PRIVATE crokinole_cli)
    else()
      target_sources(fuzz_${reader} PRIVATE fuzz/online_readers.cpp)
    endif()
    target_link_libraries(fuzz_${reader} PRIVATE test_support -fsanitize=fuzzer)
  endforeach()
endif()
