# Writes FUNCTION.cpp, which defines that function. FILES is a list of NAME=PATH joined by "|".
string(REPLACE "|" ";" files "${FILES}")
list(SORT files)
set(entries "")
foreach(entry IN LISTS files)
  string(REGEX MATCH "^([^=]+)=(.*)$" _ "${entry}")
  set(name "${CMAKE_MATCH_1}")
  set(path "${CMAKE_MATCH_2}")
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "  {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE "${FUNCTION}.cpp" "#include \"assets/assets.hpp\"
namespace crokinole {
static constexpr Asset kAssets[] = {
${entries}};
std::span<const Asset> ${FUNCTION}() { return kAssets; }
}
")
