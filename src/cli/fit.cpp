#include <fmt/core.h>

#include "ai/fitting.hpp"
#include "game/input_error.hpp"
#include "game/text.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/terminal.hpp"

namespace crokinole {

void run_fit(const FitOptions& options) {
  const Mode mode =
      naming("--mode", [&] { return parse_name<Mode>(options.mode, kModeNames, "mode"); });
  require_writable(options.output);
  const Network network =
      fit_network(mode, options.rounds, options.seed, [](const FitProgress& progress) {
        print_line(
            fmt::format("{:7} rounds: error in the chance of winning {:.4f} before learning from "
                        "the latest, {:.4f} after",
                        progress.rounds_played, progress.unseen_error, progress.seen_error));
      });
  write_file(options.output, network.to_bytes());
}

}  // namespace crokinole
