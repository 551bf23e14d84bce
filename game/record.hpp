#pragma once

#include <functional>

#include "game/game.hpp"
#include "game/json_reader.hpp"

namespace crokinole {

inline constexpr std::string_view kRecordFormat = "crokinole-game";
inline constexpr int kRecordVersion = 1;

/// Larger records are refused at once.
inline constexpr std::size_t kMaxRecordBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMaxTurns = 100'000;

/// The game as readable JSON, a line for each turn. docs/formats.md describes it.
std::string write_record(const Game& game);

/// Takes each stored result as the truth and simulates nothing, but checks that the results follow
/// from one another. Throws InputError.
Game read_record(const Field& root);

using WarningSink = std::function<void(const std::string&)>;

/// The same, from a file's bytes as `decode_text` takes them. `warn` is told of unknown keys,
/// in English.
Game read_record(std::string_view bytes, const WarningSink& warn = {});

}  // namespace crokinole
