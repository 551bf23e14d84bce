#pragma once

#ifndef __EMSCRIPTEN__
#include <tbb/parallel_for.h>
#endif

#include <future>

namespace crokinole {

/// Calls `body` with each index below `count`, on all cores, in runs of about `grain`.
template <typename Body>
void parallel_for(std::size_t count, const Body& body, [[maybe_unused]] std::size_t grain = 1) {
#if defined(__EMSCRIPTEN__)
  // A Web Worker has one thread.
  for (std::size_t index = 0; index < count; ++index) body(index);
#elif defined(__SANITIZE_THREAD__)
  // TSan cannot see the joins inside the system's oneTBB, and would call every loop a race.
  const auto every_other = [&](std::size_t first) {
    for (std::size_t index = first; index < count; index += 2) body(index);
  };
  std::future<void> odd = std::async(std::launch::async, every_other, 1);
  every_other(0);
  odd.get();
#else
  tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grain), [&](const auto& range) {
    for (std::size_t index = range.begin(); index < range.end(); ++index) body(index);
  });
#endif
}

}  // namespace crokinole
