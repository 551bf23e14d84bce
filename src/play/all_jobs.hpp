#pragma once

#include "src/platform/jobs.hpp"

namespace crokinole {

/// Every request that the game gives to Jobs.
JobKinds all_job_kinds();

}  // namespace crokinole
