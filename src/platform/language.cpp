#include "src/platform/language.hpp"

#include <atomic>

namespace crokinole {

namespace {

std::atomic<const Catalogue*> chosen_language{nullptr};

}  // namespace

void set_language(const Catalogue* catalogue) {
  chosen_language = catalogue;
}

std::string tr(const Message& message) {
  const Catalogue* catalogue = chosen_language;
  return catalogue != nullptr ? catalogue->words(message) : in_english(message);
}

}  // namespace crokinole
