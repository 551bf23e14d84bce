# What a build for another kind of desktop adds: the core's tests, and for Windows its zip.
set(INSTALL_GTEST OFF)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
file(GLOB core_sources CONFIGURE_DEPENDS tests/physics/*.cpp tests/rules/*.cpp tests/ai/*.cpp tests/game/*.cpp)
add_executable(core_tests EXCLUDE_FROM_ALL ${core_sources} tests/support/games.cpp src/room/situations.cpp)
target_link_libraries(core_tests PRIVATE crokinole_ai crokinole_game box2d hwy::hwy gmock_main)
target_compile_definitions(core_tests PRIVATE CROKINOLE_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(core_tests PRIVATE -O0)
compile_in_batches(core_tests)
if(NOT WIN32)
  return()
endif()

configure_file(packaging/crokinole.rc crokinole.rc @ONLY)
target_sources(crokinole PRIVATE "${PROJECT_BINARY_DIR}/crokinole.rc")
# As much stack as on Linux, where the default would be 2 MB.
target_link_options(crokinole PRIVATE -mwindows -s -Wl,--stack,8388608)
# See src/platform/utf8_paths_windows.cpp.
target_link_options(crokinole PRIVATE -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
# A console does not wait for a program with a window. It prefers this twin, which it does wait for.
add_custom_command(TARGET crokinole POST_BUILD
                   COMMAND "${CMAKE_OBJCOPY}" --subsystem console crokinole.exe crokinole.com)

install(PROGRAMS "${PROJECT_BINARY_DIR}/crokinole.exe" "${PROJECT_BINARY_DIR}/crokinole.com" DESTINATION .)
install(FILES README.md CHANGELOG.md NOTICES.md LICENSE DESTINATION .)
install(DIRECTORY docs build/web DESTINATION .)
foreach(library libepoxy/COPYING libsdl2-mixer/LICENSE.txt onetbb/LICENSE.txt openssl/LICENSE.txt
        sqlitecpp/LICENSE.txt)
  cmake_path(GET library PARENT_PATH name)
  install(FILES "${CROKINOLE_SOURCES}/${library}" DESTINATION notices RENAME ${name}.txt)
endforeach()
foreach(package libboost-dev libcli11-dev libstb-dev mingw-w64-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION notices RENAME ${package}.txt)
endforeach()
install(FILES build/web/third-party-notices.txt DESTINATION notices RENAME others.txt)
set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows)
include(CPack)
