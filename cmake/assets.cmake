# Embeds everything under assets/, and the system's Inter font, so that the program runs from any folder.
file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets"
     "${PROJECT_SOURCE_DIR}/assets/*/*")
list(FILTER asset_names EXCLUDE REGEX "^locale/")
set(asset_entries "")
foreach(name IN LISTS asset_names)
  list(APPEND asset_entries "${name}=${PROJECT_SOURCE_DIR}/assets/${name}")
endforeach()

# The translations are embedded as JSON, so that the game needs no reader of gettext's own formats.
find_program(CROKINOLE_PYTHON python3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/locale/*.po")
file(GLOB page_scripts "${PROJECT_SOURCE_DIR}/web/app/*.js")
list(TRANSFORM translations REPLACE "^.*/(.*)\\.po$" "locale/\\1.json" OUTPUT_VARIABLE catalogues)
list(APPEND catalogues locale/names.json)
add_custom_command(
  OUTPUT ${catalogues} locale/page-words.js
  COMMAND "${CROKINOLE_PYTHON}" "${PROJECT_SOURCE_DIR}/cmake/catalogues.py" "${PROJECT_SOURCE_DIR}" locale
  DEPENDS ${translations} ${page_scripts} "${PROJECT_SOURCE_DIR}/cmake/catalogues.py"
  VERBATIM)
foreach(name IN LISTS catalogues)
  list(APPEND asset_entries "${name}=${PROJECT_BINARY_DIR}/${name}")
endforeach()

foreach(weight Medium Bold)
  find_file(CROKINOLE_FONT_${weight}
    NAMES Inter-${weight}.otf Inter-${weight}.ttf DejaVuSans.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/Library/Fonts"
    PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts truetype/dejavu TTF)
  if(CROKINOLE_FONT_${weight})
    list(APPEND asset_entries "fonts/${weight}=${CROKINOLE_FONT_${weight}}")
  else()
    message(WARNING "Inter ${weight} was not found, so the game will use a plain fallback font.")
  endif()
endforeach()

# embed(TARGET FUNCTION NAME=PATH...): a library whose function gives those files.
function(embed target function)
  list(JOIN ARGN "|" files)
  list(TRANSFORM ARGN REPLACE "^[^=]+=" "" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${function}.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" -DFUNCTION=${function} -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  add_library(${target} STATIC ${function}.cpp)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
endfunction()

# A server needs the bots' weights, and none of the rest.
set(weight_entries ${asset_entries})
list(FILTER weight_entries INCLUDE REGEX "^weights/")
list(FILTER asset_entries EXCLUDE REGEX "^weights/")
embed(crokinole_weights all_weights ${weight_entries})
embed(crokinole_assets all_assets ${asset_entries})
