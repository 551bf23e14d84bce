# Another kind of desktop's libraries, compiled from the sources in CROKINOLE_SOURCES. Windows gets the
# whole game, and any other only the core's tests.
enable_language(C)
# The fonts are this system's.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
add_link_options(-static)
find_package(Threads REQUIRED)
include(cmake/from_source.cmake)

library_from_source(tbb onetbb include src/tbb/*.cpp)
target_compile_definitions(tbb PRIVATE __TBB_BUILD __TBB_DYNAMIC_LOAD_ENABLED=0 __TBB_SOURCE_DIRECTLY_INCLUDED=1)
target_compile_options(tbb PRIVATE -flifetime-dse=1)
target_link_libraries(tbb PUBLIC Threads::Threads)
set(parallel_library tbb)
set(thread_library Threads::Threads)

add_library(CLI11::CLI11 INTERFACE IMPORTED)
add_library(window_library INTERFACE)
set(own_files "_(desktop|threads)")
if(WIN32)
  include(cmake/windows.cmake)
endif()
