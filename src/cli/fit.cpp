#include "ai/fitting.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/option_values.hpp"
#include "src/platform/interruption.hpp"
#include "src/platform/terminal.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

/// A weights file says which mode it is for only by its size.
Weights read_network(const Path& path, Mode mode) {
  constexpr std::size_t kMostBytes = 16 << 20;
  const std::string bytes = naming(shown(path), [&] { return read_file(path, kMostBytes); });
  for (const Mode each : kModes) {
    if (feature_rows(each) <= feature_rows(mode) && bytes.size() == Weights(each).to_bytes().size())
      return Weights::from_bytes(each, bytes);
  }
  throw InputError(
      "{file}: is not a weights file of this version, for this mode or one with fewer sides",
      shown(path));
}

}  // namespace

void run_fit(const FitOptions& options) {
  const Mode mode = parse_mode(options.mode);

  require_writable(options.output);
  // Hours of fitting must not be lost to a report that nobody reads.
  survive_closed_pipes();
  std::optional<InputError> unreported;
  const auto report = [&](const FitProgress& progress) {
    try {
      print_formatted(
          "{:7} rounds: error in the chance of winning {:.4f} before learning from "
          "the latest, {:.4f} after",
          progress.rounds_played, progress.unseen_error, progress.seen_error);
    } catch (const InputError& error) {
      unreported = error;
    }
  };
  const auto refit = options.calibrate ? calibrate_network : adapt_network;
  const Weights network =
      options.from.empty()
          ? fit_network(mode, options.rounds, options.seed, report)
          : refit(read_network(options.from, mode), mode, options.rounds, options.seed, report);
  write_file(options.output, network.to_bytes());
  if (unreported) throw InputError(*unreported);
}

}  // namespace crokinole
