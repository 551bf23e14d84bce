#pragma once

#include "ai/strategist.hpp"

namespace crokinole {

/// Depth 2, for a round's next-to-last shot: values the decision's finalists against a searched
/// reply in place of the evaluator's estimate, and ranks them again.
void check_against_replies(const Situation& situation, Decision& decision, Seed seed,
                           const std::stop_token& stop);

}  // namespace crokinole
