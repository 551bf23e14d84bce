#pragma once

#include "src/coach/contest.hpp"

namespace crokinole {

/// A bot that is another program: it reads `think` requests and answers each with a shot. The
/// chooser serves one round at a time, and throws InputError naming the program if it misbehaves.
Chooser exec_chooser(const std::string& command, Seconds patience);

}  // namespace crokinole
