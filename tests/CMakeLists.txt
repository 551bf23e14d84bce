find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
# The sanitizers watch the game. Instrumenting its tests too would double the time to compile them.
# A fuzzer needs speed, and the linker may keep the tests' copy of any template.
if(NOT CROKINOLE_FUZZ)
  add_compile_options(-O0 $<$<CONFIG:Sanitize>:-fno-sanitize=address,undefined>)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC crokinole_screens crokinole_service GTest::gmock rapidcheck hwy::hwy)
target_compile_definitions(test_support PUBLIC CROKINOLE_SOURCE="${PROJECT_SOURCE_DIR}"
                           CROKINOLE_PROGRAM="$<TARGET_FILE:crokinole>"
                           CROKINOLE_SERVER="$<TARGET_FILE:crokinole-server>")
target_precompile_headers(test_support PRIVATE ${common_headers} ${game_headers} <gmock/gmock.h>)
compile_in_batches(test_support)

# add_tests(PROGRAM PATTERN...)
function(add_tests program)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${program} ${sources})
  target_link_libraries(${program} PRIVATE test_support GTest::gtest_main)
  target_precompile_headers(${program} REUSE_FROM test_support)
  compile_in_batches(${program})
endfunction()

add_tests(unit_tests *.cpp text/*.cpp physics/*.cpp rules/*.cpp ai/*.cpp game/*.cpp src/*.cpp fuzz/core_readers.cpp)
add_tests(headless_tests headless/*.cpp online/*.cpp fuzz/file_readers.cpp fuzz/*_reader.cpp)
add_tests(screen_tests screens/*.cpp screens/visits/*.cpp)
add_tests(window_tests window/*.cpp)
# The same visits as in screen_tests, for scripts/screenshots.
add_tests(screen_pictures screens/visits/*.cpp screens/layout_check.cpp window/window_test.cpp)
target_compile_definitions(screen_pictures PRIVATE CROKINOLE_IN_A_WINDOW)
set_target_properties(screen_pictures PROPERTIES EXCLUDE_FROM_ALL ON DISABLE_PRECOMPILE_HEADERS ON)

foreach(program unit_tests window_tests screen_pictures)
  target_link_libraries(${program} PRIVATE crokinole_cli)
endforeach()
foreach(program crokinole window_tests)
  target_sources(${program} PRIVATE $<$<CONFIG:Sanitize>:${CMAKE_CURRENT_SOURCE_DIR}/sanitizers/keep_libraries.cpp>)
endforeach()
# X11's macros would spoil the files after it.
set_source_files_properties(window/releasing_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The property tests are seeded, so a failure can be repeated.
gtest_discover_tests(unit_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
gtest_discover_tests(headless_tests DISCOVERY_TIMEOUT 60 TEST_FILTER -*Postgres* PROPERTIES TIMEOUT 600)
# In one program these share their cluster.
add_test(NAME Storage.OnPostgres COMMAND headless_tests --gtest_brief=1 --gtest_filter=*Postgres*)
gtest_discover_tests(screen_tests DISCOVERY_TIMEOUT 60 TEST_FILTER -At/* PROPERTIES TIMEOUT 600)
# In one program the visits share their searches, and the window's tests their X server.
# .ci/run makes the visits on every other display too, and in every language. Under
# sanitizers the phone will do.
add_test(NAME Screens.AreEachVisited COMMAND screen_tests --gtest_brief=1
         --gtest_filter=At/*/360x640long$<$<NOT:$<CONFIG:Sanitize>>::At/*/1440x900>)
add_test(NAME Window.WithRealDevices COMMAND window_tests --gtest_brief=1)
set_tests_properties(Screens.AreEachVisited Window.WithRealDevices Storage.OnPostgres PROPERTIES TIMEOUT 900 COST 100)
set_tests_properties(Window.WithRealDevices PROPERTIES LABELS window)

add_executable(soak stress/soak.cpp)
target_link_libraries(soak PRIVATE test_support)
add_test(NAME Soak.AFewThousandShots COMMAND soak 2000)

add_executable(load stress/load.cpp stress/load_rooms.cpp stress/load_faults.cpp stress/bad_link.cpp
               stress/light_sockets.cpp)
target_link_libraries(load PRIVATE test_support)
target_compile_options(load PRIVATE $<$<CONFIG:Release>:-O1>)
compile_in_batches(load)
add_test(NAME Load.AFewKills COMMAND load kills 3)

foreach(program skill tasks ghosts)
  add_executable(${program} stress/${program}.cpp)
  target_link_libraries(${program} PRIVATE test_support)
endforeach()

add_executable(odds stress/odds.cpp)
target_link_libraries(odds PRIVATE crokinole_room)
target_compile_options(odds PRIVATE $<$<CONFIG:Release>:-O1>)
# These only measure, which sanitizers would spoil.
set_target_properties(skill tasks ghosts odds PROPERTIES EXCLUDE_FROM_ALL $<CONFIG:Sanitize>)

if(CROKINOLE_FUZZ)
  file(GLOB reader_sources CONFIGURE_DEPENDS fuzz/*_reader*.cpp)
  add_library(fuzzed_readers STATIC ${reader_sources})
  target_link_libraries(fuzzed_readers PUBLIC test_support crokinole_cli)
  foreach(reader request record code link file message reply)
    add_executable(fuzz_${reader} fuzz/fuzzer.cpp)
    target_compile_definitions(fuzz_${reader} PRIVATE CROKINOLE_FUZZ_READER=fuzz_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE fuzzed_readers -fsanitize=fuzzer)
  endforeach()
endif()
