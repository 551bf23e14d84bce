#include "src/screens/debug/bot_tab.hpp"

#include "src/coach/words/game_words.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

Message thinker_of(const Game& game, const PlayedThought& played) {
  return name_of(game.setup.players[game.tree.before(played.node).position.player()], 20);
}

void set_samples(GamePresenter& presenter, int samples) {
  for (Player player = 0; player < presenter.shown().position.lineup().players; ++player) {
    Controller who = presenter.game().setup.players[player];
    who.samples = samples;
    who.tuned = is_tuned_bot(who);
    if (!who.is_person()) presenter.request(command::SetController{player, who});
  }
}

void tune_search(Form& form, Tuner& tuner) {
  GamePresenter& presenter = tuner.presenter;
  const std::span players = presenter.game().setup.seated();
  const auto first_bot = std::ranges::find_if_not(players, &Controller::is_person);
  if (first_bot == players.end()) return form.aside(tr("No bot is playing."));
  const Thinking thinking = bot_of(*first_bot).thinking;
  const SearchTuning search = presenter.game().setup.search;
  std::vector<Message> names;
  for (const Controller& who : players) {
    if (!who.is_person())
      names.push_back(msg("{name} ({level})", name_of(who, 20), bot_title(who.bot)));
  }
  form.text(tr("The search of {bots}", names), Type::small);
  tuner.sliders.add(form,
                    {msgid("Samples"),
                     {100, 200000},
                     0,
                     msgid(" shots"),
                     msgid("How many it tries in its head. More is stronger and slower."),
                     1,
                     true},
                    thinking.simulations, [&presenter](double samples) {
                      set_samples(presenter, static_cast<int>(samples));
                    });
  tuner.sliders.add(
      form,
      in_percent(msgid("Indirect share"), {0, 90},
                 msgid("The part of those that are ricochets, doubles and the like.")),
      search.craft.value_or(thinking.craft),
      [&presenter, search](double craft) { presenter.request(SearchTuning{search.depth, craft}); });
  form.columns(2, 150);
  add_row(form, toggle(msg("Depth 2"), search.depth.value_or(thinking.depth) > 1,
                       [&presenter, search](bool deep) {
                         presenter.request(SearchTuning{deep ? 2 : 1, search.craft});
                       }));
  add_row(form, button(msg("Reset the search"), [&presenter, search] {
            set_samples(presenter, 0);
            if (search != SearchTuning{}) presenter.request(SearchTuning{});
          }));
  form.columns(1);
  form.aside(tr("Depth 2 checks a round's next-to-last shot against the reply."));
}

/// Each finalist's odds, and the terms of its value.
void list_finalists(Form& form, const Decision& decision, const Position& position) {
  const Side own = position.side();
  for (const Appraisal& finalist : decision.ranked) {
    form.text(tr("{value:.3f}  {kind}, {speed:.2f} m/s", finalist.value,
                 kShotKindTitles[index_of(finalist.kind)], finalist.shot.speed() / 1000),
              Type::small);
    if (!finalist.odds) continue;
    const Forecast& forecast = finalist.forecast;
    const double lead = forecast.lead(own, position.lineup().sides);
    form.aside(tr("20 {twenty}, takeout {takeout}, foul {foul}", percent(finalist.odds->twenty),
                  percent(finalist.odds->takeout), percent(finalist.odds->foul)) +
               "\n" +
               (forecast.share(own) > 0
                    ? tr("win {win}, tie {tie}, lead {lead:+.1f}", percent(forecast.win[own]),
                         percent(forecast.tie), lead)
                    : tr("lead {lead:+.1f}", lead)));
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
  const auto first_open = static_cast<double>(
      std::ranges::count_if(paths, [](const SampledPath& path) { return !path.value; }));
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const double rank = progress(static_cast<double>(i), first_open,
                                 std::max(1.0, static_cast<double>(paths.size()) - first_open));
    marks.emplace_back(mark::Stroke{{paths[i].start, paths[i].end},
                                    paths[i].value ? heat(rank).faded(0.5) : kPanel.faded(0.2),
                                    0.9});
  }
}

}  // namespace

void BotTab::fill(Form& form) {
  tune_search(form, tuner_);
  add_row(form, toggle(msg("Sampled paths, best in red"), show_paths_));
  add_row(form, toggle(msg("Obstructed paths"), show_obstructed_));
  add_row(form, toggle(msg("Predicted (ring) and actual rest"), show_rests_));
  add_row(form, toggle(msg("Intended (dashed) and executed shot"), show_execution_));
  const Game& game = tuner_.presenter.game();
  const std::optional<PlayedThought>& last = tuner_.presenter.link().last_thought();
  if (!last) return form.aside(tr("No bot has shot yet."));
  const auto& [decision, time] = last->thought;
  form.text(tr("{name}'s last shot\n{sampled} sampled, {obstructed} obstructed\n{simulations} "
               "simulations in {time:.1f} ms",
               thinker_of(game, *last), decision.sampled, decision.obstructed, decision.simulations,
               1000 * time),
            Type::small);
  list_finalists(form, decision, game.tree.before(last->node).position);
  if (decision.ranked.size() > 1)
    form.aside(tr("In the search's order. The figures come from fresh trials."));
}

bool BotTab::show_decision(BoardScene& scene) {
  constexpr Colour kRest = Colour::hex(0x0f7d4a);
  const GamePresenter& presenter = tuner_.presenter;
  const std::optional<PlayedThought>& last = presenter.link().last_thought();
  const Aiming* aiming = presenter.aiming();
  const bool idle =
      presenter.phase() == Phase::Kind::resting || (aiming != nullptr && !aiming->under_way());
  if (!last || !idle || !(show_paths_ || show_obstructed_ || show_rests_ || show_execution_))
    return false;
  const GameTree& tree = presenter.game().tree;
  const Turn& turn = tree.turn(last->node);
  if (std::exchange(seen_at_, last->node) != last->node)
    seen_ = sprites_at(tree, tree.parent(last->node));
  scene = {.discs = seen_,
           .labels = {{.text = tr("What {name} saw", thinker_of(presenter.game(), *last))}}};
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
