# The browser's libraries, compiled from the sources that scripts/web has put in CROKINOLE_SOURCES.
set(own_files "_web")

enable_language(C)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The fonts are this system's, and not in Emscripten's root.
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE BOTH)
# The experimental library has stop_token. SSE2's intrinsics become WebAssembly's own.
add_compile_options(-fwasm-exceptions -msimd128 $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>
                    $<$<COMPILE_LANGUAGE:CXX>:-msse2>)
# Above -O1 the link gives wasm-opt options that conda-forge's build of it does not know.
add_link_options(-O1 -fwasm-exceptions -lembind -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sEXPORT_ES6
                 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0 --no-entry)

# The linker only warns of a call whose signature it cannot match, and makes that call a crash.
add_link_options(-Wl,--fatal-warnings)

include(cmake/from_source.cmake)

# SDL ships a ready configuration for Emscripten, so its own slow checks are not needed.
set(sdl_files hidapi/SDL_hidapi.c)
foreach(folder . atomic audio audio/emscripten audio/dummy audio/disk cpuinfo dynapi events file
        filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten libm loadso/dlopen locale
        locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
        render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
        video/emscripten video/dummy video/yuv2rgb)
  list(APPEND sdl_files ${folder}/*.c)
endforeach()
library_from_source(sdl libsdl2/src ../include ${sdl_files})
target_compile_options(sdl PRIVATE -O1)
target_link_libraries(imgui PUBLIC sdl)
# A phone's medium precision has 16 bits, which is too few to find a letter in the font's texture.
set(backend "${CROKINOLE_SOURCES}/imgui/backends/imgui_impl_opengl3.cpp")
file(READ "${backend}" code)
string(REPLACE "precision mediump" "precision highp" code "${code}")
file(GENERATE OUTPUT imgui_impl_opengl3.cpp CONTENT "${code}")
set_source_files_properties("${backend}" PROPERTIES HEADER_FILE_ONLY ON)
target_sources(imgui PRIVATE "${PROJECT_BINARY_DIR}/imgui_impl_opengl3.cpp")
# WebGL cannot offset a draw's vertices, so a long list needs long indices.
target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 ImDrawIdx=unsigned)

add_library(window_library INTERFACE)
target_link_libraries(window_library INTERFACE imgui)
