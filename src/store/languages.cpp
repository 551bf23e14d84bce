#include "src/store/languages.hpp"

#include <algorithm>
#include <map>

#include "assets/assets.hpp"
#include "game/json_writer.hpp"
#include "text/letter_case.hpp"

namespace crokinole {

namespace {

/// cmake/catalogues.py has made it.
Json locale_asset(const std::string& name) {
  return Json::parse(asset("locale/" + name + ".json"));
}

Catalogue read_catalogue(const std::string& code) {
  constexpr std::size_t kHundred = 100;
  const Json json = locale_asset(code);
  const auto form = [forms = json.at("forms").get<std::vector<std::size_t>>()](std::int64_t count) {
    const auto number = static_cast<std::size_t>(std::abs(count));
    return forms.at(std::min(number, kHundred + number % kHundred));
  };
  return {json.at("patterns").get<Catalogue::Patterns>(), form,
          json.at("decimal_mark").get<std::string>().at(0)};
}

}  // namespace

const std::vector<Language>& languages() {
  static const std::vector<Language> kAll = [] {
    // UNTRANSLATED: each language is listed by its own name.
    std::vector<Language> all{{std::string(kEnglish), "English"}};
    for (const auto& [code, name] : locale_asset("names").get<std::map<std::string, std::string>>())
      all.push_back({code, name});
    return all;
  }();
  return kAll;
}

std::string first_language_of(std::span<const std::string> wanted) {
  for (const std::string& each : wanted) {
    std::string code = lower_case(each.substr(0, each.find_first_of("-_")));
    if (std::ranges::count(languages(), code, &Language::code) > 0) return code;
  }
  return std::string(kEnglish);
}

const Catalogue* catalogue_of(const std::string& code) {
  static std::map<std::string, Catalogue> read;
  if (code == kEnglish) return nullptr;
  if (!read.contains(code)) read.emplace(code, read_catalogue(code));
  return &read.at(code);
}

}  // namespace crokinole
