#pragma once

#include "ai/bot.hpp"

namespace crokinole {

/// In the order of all_bots.
std::vector<std::string_view> bot_names();

/// A bot's name, with optional changes to its search: "champion:style=hider,simulations=10000".
/// Throws InputError.
Bot parse_bot(std::string_view text);

/// The values of --mode and --table. They throw InputError.
Mode parse_mode(std::string_view text);
Material parse_table(std::string_view text);

std::vector<std::string> split_commas(std::string_view text);

/// Throws InputError, which names the value as `what`.
double parse_number(std::string_view text, Range range, std::string_view what);

}  // namespace crokinole
