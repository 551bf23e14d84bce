#include "src/cli/option_values.hpp"

#include "physics/boards.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void change(Bot& bot, const std::string& setting) {
  enum class Setting : std::uint8_t { depth, simulations, style, starts };
  constexpr std::array<std::string_view, 4> kSettings{"depth", "simulations", "style", "starts"};
  constexpr std::array<std::string_view, 2> kStarts{"line", "free"};
  const std::size_t equals = setting.find('=');
  const std::string value = equals == std::string::npos ? "" : setting.substr(equals + 1);
  const auto which =
      parse_name<Setting>(setting.substr(0, equals), kSettings, msgid("bot setting"));
  if (which >= Setting::style && bot.method != Method::search)
    throw InputError("{bot} does not search, so it has no {setting} to set", bot.name,
                     kSettings[index_of(which)]);
  Thinking& thinking = bot.thinking;
  switch (which) {
    case Setting::depth:
      thinking.depth = static_cast<int>(parse_number(value, {1, 2}, "depth"));
      break;
    case Setting::simulations:
      thinking.simulations = static_cast<int>(parse_number(value, {100, 1e6}, "simulations"));
      break;
    case Setting::style:
      thinking.style = parse_name<Style>(value, kStyleNames, msgid("style"));
      break;
    case Setting::starts:
      thinking.off_line = name_index(value, kStarts, msgid("kind of starts")) == 1;
      break;
  }
}

}  // namespace

std::vector<std::string> split_commas(std::string_view text) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == ',') {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  return parts;
}

double parse_number(std::string_view text, Range range, std::string_view what) {
  const std::optional<double> value = as_number<double>(canonical_name(text));
  if (!value || !range.holds(*value)) {
    throw InputError("{what} must be a number from {low} to {high}, not \"{text}\"", what,
                     range.low, range.high, printable(text, 40));
  }
  return *value;
}

Mode parse_mode(std::string_view text) {
  return naming("--mode", [&] { return parse_name<Mode>(text, kModeNames, msgid("mode")); });
}

Material parse_table(std::string_view text) {
  return material_of(
      naming("--table", [&] { return parse_name<Board>(text, kBoardNames, msgid("table")); }));
}

std::vector<std::string_view> bot_names() {
  std::vector<std::string_view> names;
  for (const Bot& bot : all_bots()) names.push_back(bot.name);
  return names;
}

Bot parse_bot(std::string_view text) {
  const std::size_t colon = text.find(':');
  Bot bot = all_bots()[name_index(text.substr(0, colon), bot_names(), msgid("bot"))];
  if (colon == std::string_view::npos) return bot;

  for (const std::string& setting : split_commas(text.substr(colon + 1))) change(bot, setting);
  return bot;
}

}  // namespace crokinole
