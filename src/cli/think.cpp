#include "game/json_writer.hpp"
#include "game/value_reader.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/option_values.hpp"
#include "src/cli/requests.hpp"
#include "src/coach/puzzle.hpp"
#include "src/platform/terminal.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

Json appraisal_json(const Appraisal& appraisal) {
  Json json{{"shot", json_of(appraisal.shot)}, {"value", appraisal.value}};
  if (const std::optional<Odds>& odds = appraisal.odds) {
    json["odds"] = {{"twenty", odds->twenty},
                    {"takeout", odds->takeout},
                    {"foul", odds->foul},
                    {"stays", appraisal.stays}};
  }
  return json;
}

Json decision_json(const Decision& decision) {
  Json json = decision.ranked.empty() ? Json{{"shot", nullptr}, {"forfeit", true}}
                                      : appraisal_json(decision.ranked.front());
  json["sampled"] = decision.sampled;
  json["obstructed"] = decision.obstructed;
  json["simulations"] = decision.simulations;
  json["candidates"] = Json::array();
  for (const Appraisal& finalist : decision.ranked)
    json["candidates"].push_back(appraisal_json(finalist));
  return json;
}

}  // namespace

void run_think(const ThinkOptions& options) {
  const Bot bot = naming("--bot", [&] { return parse_bot(options.bot); });
  // Every request gets the same seed, so that an answer does not depend on those before it.
  for_each_request(options.file, [&](const Field& request) {
    // `shoot` gives out such a position after a round's last shot.
    if (const auto position = request.find("position");
        position && read_position(*position).round_over()) {
      Json reply = decision_json({});
      reply["forfeit"] = false;
      reply["round_over"] = true;
      return print_line(one_line(reply));
    }
    print_line(
        one_line(decision_json(decide(bot, read_think_request(request, bot.hand), options.seed))));
  });
}

}  // namespace crokinole
