# The browser's program, and the static folder build/web that holds it.
add_executable(crokinole src/main_web.cpp)
target_link_libraries(crokinole PRIVATE crokinole_window)
warn_strictly(crokinole)
# SDL's inline JavaScript calls these without declaring them.
target_link_options(crokinole PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_malloc
                    -sEXPORTED_RUNTIME_METHODS=stringToUTF8,UTF8ToString)

add_custom_target(site
  COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILT=${PROJECT_BINARY_DIR}"
          "-DLIBRARIES=${CROKINOLE_SOURCES}"
          "-DSITE=${PROJECT_SOURCE_DIR}/build/web" -P "${PROJECT_SOURCE_DIR}/cmake/fill_site.cmake"
  DEPENDS crokinole
  COMMENT "Filling build/web"
  VERBATIM)

add_executable(core_probe EXCLUDE_FROM_ALL tests/browser/core_probe_web.cpp)
target_link_libraries(core_probe PRIVATE crokinole_coach)
