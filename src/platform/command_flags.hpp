#pragma once

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <cstdio>

#include "src/platform/system.hpp"
#include "text/text.hpp"

namespace crokinole {

// What the command lines of the game and of the server share.

/// CLI11 alone would wrap a negative seed round, and read a leading 0 as octal.
inline CLI::Validator whole_number(std::uint64_t low, std::uint64_t high) {
  const auto check = [=](std::string& text) {
    const std::optional<std::uint64_t> value = as_number<std::uint64_t>(text);
    if (!value || *value < low || *value > high)
      return fmt::format("\"{}\" is not a whole number from {} to {}", text, low, high);
    text = std::to_string(*value);
    return std::string();
  };
  return {check, ""};
}

/// An option that takes a whole number, and whose help shows its default.
template <typename Number>
CLI::Option* add_number(CLI::App& command, std::string_view name, Number& number,
                        std::string_view help, std::uint64_t low, std::uint64_t high) {
  return command.add_option(std::string(name), number, std::string(help))
      ->transform(whole_number(low, high))
      ->capture_default_str();
}

/// Reads the arguments into `app`, and then does `action`. Returns the program's exit status.
inline int run_with_flags(CLI::App& app, const std::vector<std::string>& arguments,
                          const std::function<void()>& action) {
  std::vector<const char*> words;
  for (const std::string& word : arguments) words.push_back(word.c_str());
  try {
    app.parse(static_cast<int>(words.size()), words.data());
    action();
    return 0;
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "{}: {} (see --help)\n", app.get_name(), printable(error.what()));
    return 2;
  } catch (const std::exception& error) {
    report_failure(app.get_name() + ": " + printable(error.what(), 1000));
    return 1;
  }
}

}  // namespace crokinole
