#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/catalogue.hpp"

namespace crokinole {

struct Language {
  /// Such as "fr".
  std::string code;
  /// What it calls itself.
  std::string name;
};

inline constexpr std::string_view kEnglish = "en";

/// English, and then one for each file in assets/locale.
const std::vector<Language>& languages();
/// The code of the first of these that the game has, or else English's. "fr-CA" and "fr_CA" are
/// "fr".
std::string first_language_of(std::span<const std::string> wanted);
/// Null for English. It lasts as long as the program.
const Catalogue* catalogue_of(const std::string& code);

}  // namespace crokinole
