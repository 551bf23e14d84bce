#pragma once

#include "ai/rivals.hpp"

namespace crokinole {

/// What a bot with that style likes to do, in a sentence.
std::string style_words(Style style);
/// What a rival likes to do, and what it is poor at, in two sentences.
/// tests/headless/rivals_test.cpp shows that they are true.
std::string rival_words(const Rival& rival);

}  // namespace crokinole
