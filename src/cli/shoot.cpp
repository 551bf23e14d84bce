#include "game/json_writer.hpp"
#include "game/value_reader.hpp"
#include "physics/predictor.hpp"
#include "physics/table.hpp"
#include "rules/placement.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/requests.hpp"
#include "src/platform/terminal.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

void run_shoot(const ShootOptions& options) {
  constexpr std::array<std::string_view, 2> kEngines{"box2d", "predictor"};
  const bool on_table = naming(
      "--engine", [&] { return name_index(options.engine, kEngines, msgid("engine")) == 0; });
  for_each_request(options.file, [&](const Field& request) {
    if (!request.find("shot")) {
      // As `think` answers when the whole arc is blocked.
      const Position blocked = read_position_to_shoot(request);
      if (FreeArc(blocked).blocked()) return print_line(one_line(json_of(rule_forfeit(blocked))));
    }
    const auto [position, shot, material] = read_shoot_request(request);
    const Outcome outcome = on_table ? play_on_table(position.discs, shot, material)
                                     : predict(position.discs, shot, material);
    print_line(one_line(json_of(rule(position, outcome))));
  });
}

}  // namespace crokinole
