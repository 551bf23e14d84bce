#pragma once

#include <functional>

#include "ai/situation.hpp"
#include "game/json_reader.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

struct ShootRequest {
  Position position;
  Shot shot;
  Material material;
};

ShootRequest read_shoot_request(const Field& request);

/// Players whose hands are not given get `usual_hand`.
Situation read_think_request(const Field& request, const Hand& usual_hand);

/// Calls `answer` for each request in a file as soon as it has arrived, and prints the warnings.
/// An InputError comes out naming the file and the request.
void for_each_request(const Path& path, const std::function<void(const Field&)>& answer);

}  // namespace crokinole
