#include "src/platform/jobs.hpp"

#include <algorithm>
#include <stdexcept>

namespace crokinole {

const JobKind& kind_named(JobKinds kinds, std::string_view name) {
  const auto found = std::ranges::find(kinds, name, &JobKind::name);
  if (found == kinds.end()) throw std::logic_error("no job is named " + std::string(name));
  return *found;
}

}  // namespace crokinole
