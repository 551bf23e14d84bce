#pragma once

#include <optional>
#include <string>

#include "src/platform/language.hpp"
#include "src/screens/shell.hpp"
#include "src/store/languages.hpp"

namespace crokinole {

/// Sets the program's language from the player's choice, or else the system's, while it lives.
class SpokenLanguage {
 public:
  explicit SpokenLanguage(Shell& shell) : shell_(shell) { follow(""); }
  SpokenLanguage(const SpokenLanguage&) = delete;
  SpokenLanguage& operator=(const SpokenLanguage&) = delete;
  ~SpokenLanguage() { speak(std::string(kEnglish)); }

  /// `chosen` is Settings::language.
  void follow(const std::string& chosen) {
    if (chosen_ == chosen) return;
    chosen_ = chosen;
    speak(chosen.empty() ? first_language_of(shell_.languages()) : chosen);
    shell_.show_language(code_);
  }

 private:
  void speak(const std::string& code) {
    if (code != code_) set_language(catalogue_of(code));
    code_ = code;
  }

  Shell& shell_;
  std::optional<std::string> chosen_;
  std::string code_{kEnglish};
};

}  // namespace crokinole
