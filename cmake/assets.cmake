# Embeds everything under assets/, and the system's Inter font, so that the program runs from any folder.
file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets"
     "${PROJECT_SOURCE_DIR}/assets/*/*")
set(asset_entries "")
set(asset_paths "")
foreach(name IN LISTS asset_names)
  list(APPEND asset_entries "${name}=${PROJECT_SOURCE_DIR}/assets/${name}")
  list(APPEND asset_paths "${PROJECT_SOURCE_DIR}/assets/${name}")
endforeach()

foreach(weight Medium Bold)
  find_file(CROKINOLE_FONT_${weight}
    NAMES Inter-${weight}.otf Inter-${weight}.ttf DejaVuSans.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/Library/Fonts"
    PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts truetype/dejavu TTF)
  if(CROKINOLE_FONT_${weight})
    list(APPEND asset_entries "fonts/${weight}=${CROKINOLE_FONT_${weight}}")
    list(APPEND asset_paths "${CROKINOLE_FONT_${weight}}")
  else()
    message(WARNING "Inter ${weight} was not found, so the game will use a plain fallback font.")
  endif()
endforeach()

list(JOIN asset_entries "|" asset_list)
add_custom_command(
  OUTPUT embedded_assets.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${asset_list}" -DOUTPUT=embedded_assets.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${asset_paths} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  COMMENT "Embedding assets"
  VERBATIM)
add_library(crokinole_assets STATIC embedded_assets.cpp)
target_include_directories(crokinole_assets PUBLIC "${PROJECT_SOURCE_DIR}")
