#pragma once

#include "src/screens/debug/tuner.hpp"

namespace crokinole {

/// The board's friction and bounce, and shots as requests for the command line.
void fill_table_tab(Form& form, Tuner& tuner);

}  // namespace crokinole
