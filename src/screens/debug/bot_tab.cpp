#include "src/screens/debug/bot_tab.hpp"

#include <fmt/ranges.h>

#include "src/coach/words/game_words.hpp"
#include "src/scene/ditch.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

std::string name_of(const GamePresenter& presenter, const PlayedThought& played) {
  return printable(presenter.game()
                       .setup.players[presenter.game().tree.before(played.node).position.player()]
                       .name,
                   20);
}

void set_samples(GamePresenter& presenter, int samples) {
  for (Player player = 0; player < presenter.shown().position.lineup().players; ++player) {
    Controller who = presenter.game().setup.players[player];
    who.samples = samples;
    who.tuned = is_tuned_bot(who);
    if (!who.is_person()) presenter.request(command::SetController{player, who});
  }
}

void search_settings(DebugControls& controls) {
  GamePresenter& presenter = controls.open.presenter();
  const GameSetup& setup = presenter.game().setup;
  const std::span players(setup.players.data(), lineup_of(setup.format.mode).players);
  const auto first_bot = std::ranges::find_if_not(players, &Controller::is_person);
  if (first_bot == players.end()) return controls.flow.aside("No bot is playing.");
  const Thinking thinking = bot_of(*first_bot).thinking;
  SearchTuning search = presenter.search();
  std::vector<std::string> names;
  for (const Controller& who : players) {
    if (!who.is_person())
      names.push_back(fmt::format("{} ({})", printable(who.name, 20), printable(who.bot, 20)));
  }
  controls.flow.text(fmt::format("The search of {}", fmt::join(names, ", ")), Type::small);

  if (double samples = thinking.simulations;
      controls.slider({"Samples",
                       {100, 200000},
                       0,
                       " shots",
                       "How many it tries in its head. More is stronger and slower.",
                       1,
                       true},
                      samples))
    set_samples(presenter, static_cast<int>(samples));
  if (double craft = search.craft.value_or(thinking.craft);
      controls.slider({"Indirect share",
                       {0, 90},
                       0,
                       "%",
                       "The part of those that are ricochets, doubles and the like.",
                       100},
                      craft))
    search.craft = craft;
  controls.flow.columns(2, 150);
  if (bool deep = search.depth.value_or(thinking.depth) > 1; controls.toggle("Depth 2", deep))
    search.depth = deep ? 2 : 1;
  if (controls.button("Reset the search")) {
    search = {};
    set_samples(presenter, 0);
  }
  controls.flow.columns(1);
  controls.flow.aside("Depth 2 checks a round's next-to-last shot against the reply.");
  if (search != presenter.search()) presenter.request(search);
}

/// Each finalist's odds, and the terms of its value.
void list_finalists(Flow& flow, const Decision& decision, const Position& position) {
  const Side own = position.side();
  for (const Appraisal& finalist : decision.ranked) {
    flow.text(fmt::format("{:.3f}  {}, {:.2f} m/s", finalist.value,
                          kShotKindNames[index_of(finalist.kind)], finalist.shot.speed() / 1000),
              Type::small);
    if (!finalist.odds) continue;
    const Forecast& forecast = finalist.forecast;
    const std::string chances =
        forecast.share(own) > 0
            ? fmt::format("win {}, tie {}, ", percent(forecast.win[own]), percent(forecast.tie))
            : "";
    flow.aside(fmt::format("20 {}, takeout {}, foul {}\n{}lead {:+.1f}",
                           percent(finalist.odds->twenty), percent(finalist.odds->takeout),
                           percent(finalist.odds->foul), chances,
                           forecast.lead(own, position.lineup().sides)));
  }
}

void mark_paths(Marks& marks, const Decision& decision, bool open, bool obstructed) {
  // More lines than this hide the board and slow the frame.
  constexpr std::size_t kMostLines = 500;
  std::vector<SampledPath> paths;
  const std::size_t stride = decision.paths.size() / kMostLines | 1;
  for (std::size_t i = 0; i < decision.paths.size(); i += stride) {
    if (decision.paths[i].value ? open : obstructed) paths.push_back(decision.paths[i]);
  }
  // Coloured by rank, with the best drawn last.
  std::ranges::sort(paths, {}, &SampledPath::value);
  const auto first_open =
      static_cast<double>(std::ranges::count(paths, std::optional<double>(), &SampledPath::value));
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const double rank = progress(static_cast<double>(i), first_open,
                                 std::max(1.0, static_cast<double>(paths.size()) - first_open));
    marks.emplace_back(mark::Stroke{{paths[i].start, paths[i].end},
                                    paths[i].value ? heat(rank).faded(0.5) : kPanel.faded(0.2),
                                    0.9});
  }
}

}  // namespace

void BotTab::draw(DebugControls& controls) {
  Flow& flow = controls.flow;
  const GamePresenter& presenter = controls.open.presenter();
  search_settings(controls);
  controls.toggle("Sampled paths, best in red", show_paths_);
  controls.toggle("Obstructed paths", show_obstructed_);
  controls.toggle("Predicted (ring) and actual rest", show_rests_);
  controls.toggle("Intended (dashed) and executed shot", show_execution_);
  const std::optional<PlayedThought>& last = presenter.last_thought();
  if (!last) return flow.aside("No bot has shot yet.");
  const auto& [decision, time] = last->thought;
  flow.text(fmt::format("{}'s last shot\n{} sampled, {} obstructed\n{} simulations in {:.1f} ms",
                        name_of(presenter, *last), decision.sampled, decision.obstructed,
                        decision.simulations, 1000 * time),
            Type::small);
  list_finalists(flow, decision, presenter.game().tree.before(last->node).position);
  if (decision.ranked.size() > 1)
    flow.aside("In the search's order. The figures come from fresh trials.");
}

bool BotTab::show_decision(const GamePresenter& presenter, BoardScene& scene) {
  constexpr Colour kRest = Colour::hex(0x0f7d4a);
  const std::optional<PlayedThought>& last = presenter.last_thought();
  const Aiming* aiming = presenter.aiming();
  const bool idle = presenter.phase() == Phase::Kind::resting ||
                    (aiming != nullptr && !aiming->holding() &&
                     aiming->pointer().gesture() == PointerAiming::Gesture::none);
  if (!last || !idle || !(show_paths_ || show_obstructed_ || show_rests_ || show_execution_))
    return false;
  const GameTree& tree = presenter.game().tree;
  const Turn& turn = tree.turn(last->node);
  if (std::exchange(seen_at_, last->node) != last->node)
    seen_ = sprites_at(tree, tree.parent(last->node));
  scene = {.discs = seen_,
           .labels = {{.text = fmt::format("What {} saw", name_of(presenter, *last))}}};
  scene.discs.push_back({turn.intended.start, tree.before(last->node).position.side()});
  Marks& marks = scene.over_discs;
  mark_paths(marks, last->thought.decision, show_paths_, show_obstructed_);
  for (const PredictedRest& rest : last->thought.decision.rests) {
    if (!show_rests_) break;
    const Vec2 actual = turn.ruling.discs[rest.disc].at;
    marks.emplace_back(mark::Ring{rest.at, kDiscRadius, kRest, 2.4});
    marks.emplace_back(mark::Stroke{{rest.at, actual}, kRest, 2});
    marks.emplace_back(mark::Spot{actual, 4, kRest});
  }
  if (!show_execution_) return true;
  // Each line's length is in proportion to the shot's speed.
  const auto line = [&](const Shot& shot) {
    return std::vector{shot.start, shot.start + shot.velocity * (400 / turn.intended.speed())};
  };
  marks.emplace_back(mark::Stroke{line(turn.executed), Colour::hex(0x8a1fa8), 2});
  marks.emplace_back(mark::Stroke{line(turn.intended), kPanel, 2, true});
  return true;
}

}  // namespace crokinole
