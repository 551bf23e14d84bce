# The rest of the libraries for Windows. scripts/foreign.sh has built some, in CROKINOLE_BUILT.
set(own_files "_(desktop|threads|windows|x11)")
enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX SDL_MAIN_HANDLED
                        _POSIX_THREAD_SAFE_FUNCTIONS=200112L)
add_compile_options(-Wa,-mbig-obj)
target_compile_options(tbb PRIVATE -mrtm -mwaitpkg)
include_directories(SYSTEM "${CROKINOLE_BUILT}/include")

add_library(sdl INTERFACE)
target_include_directories(sdl SYSTEM INTERFACE "${CROKINOLE_BUILT}/include/SDL2")
target_link_libraries(sdl INTERFACE "${CROKINOLE_BUILT}/lib/libSDL2.a" imm32 setupapi version winmm)
target_link_libraries(imgui PUBLIC sdl)

# With no codecs, as all sound is synthesised.
library_from_source(mixer libsdl2-mixer include src/*.c src/codecs/load_*.c)
target_include_directories(mixer PRIVATE "${CROKINOLE_SOURCES}/libsdl2-mixer/src"
                           "${CROKINOLE_SOURCES}/libsdl2-mixer/src/codecs")
target_link_libraries(mixer PUBLIC sdl)
set(sound_library mixer)
set(lettering_library gdi32)

file(CONFIGURE OUTPUT stb.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#define STBI_ONLY_PNG
#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image.h>\n#include <stb_image_write.h>\n")
add_library(stb STATIC "${PROJECT_BINARY_DIR}/stb.c")
target_include_directories(stb SYSTEM PUBLIC "${CROKINOLE_SOURCES}/include/stb")

target_link_libraries(window_library INTERFACE imgui stb "${CROKINOLE_BUILT}/lib/libepoxy.a" opengl32)
target_compile_definitions(window_library INTERFACE EPOXY_PUBLIC=extern)

library_from_source(sqlitecpp sqlitecpp include src/*.cpp)
target_compile_definitions(sqlitecpp PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
target_link_libraries(sqlitecpp PUBLIC "${CROKINOLE_BUILT}/lib/libsqlite3.a")
set(database_library sqlitecpp)

set(socket_library "${CROKINOLE_BUILT}/lib/libssl.a" "${CROKINOLE_BUILT}/lib/libcrypto.a" crypt32 iphlpapi
                   mswsock ws2_32 bcrypt)

# windows.h, which Asio includes, makes macros of words such as `near`. So the game's headers go first.
set_source_files_properties(src/server/server.cpp PROPERTIES
                            COMPILE_OPTIONS "-include;src/server/routes.hpp")
