#include <fmt/format.h>

#include "ai/fitting.hpp"
#include "game/input_error.hpp"
#include "game/text.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/terminal.hpp"
#include "src/platform/interruption.hpp"

namespace crokinole {

void run_fit(const FitOptions& options) {
  const Mode mode =
      naming("--mode", [&] { return parse_name<Mode>(options.mode, kModeNames, "mode"); });
  require_writable(options.output);
  // Hours of fitting must not be lost to a report that nobody reads.
  survive_closed_pipes();
  std::optional<InputError> unreported;
  const Network network =
      fit_network(mode, options.rounds, options.seed, [&](const FitProgress& progress) {
        try {
          print_line(
              fmt::format("{:7} rounds: error in the chance of winning {:.4f} before learning from "
                          "the latest, {:.4f} after",
                          progress.rounds_played, progress.unseen_error, progress.seen_error));
        } catch (const InputError& error) {
          unreported = error;
        }
      });
  write_file(options.output, network.to_bytes());
  if (unreported) throw InputError(*unreported);
}

}  // namespace crokinole
