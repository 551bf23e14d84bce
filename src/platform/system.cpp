#include "src/platform/system.hpp"

#include <random>

namespace crokinole {

Seed fresh_seed() {
  std::random_device device;
  return Seed{device()} << 20 ^ device();
}

}  // namespace crokinole
