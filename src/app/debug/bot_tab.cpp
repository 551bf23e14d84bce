#include <fmt/core.h>
#include <imgui.h>

#include "ai/exposure.hpp"
#include "physics/slide.hpp"
#include "src/app/debug/debug_panel.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

void search_settings(Context& context, Play& play) {
  const GameSetup& setup = play.game().setup;
  const std::span players(setup.players.data(), lineup_of(setup.format.mode).players);
  const auto first_bot = std::ranges::find_if_not(players, &Controller::is_person);
  if (first_bot == players.end()) return debug_text("No bot is playing.", true);

  const Thinking usual = find_bot(first_bot->bot).value_or(strongest_bot()).thinking;
  double samples = first_bot->samples > 0 ? first_bot->samples : usual.simulations;
  double craft = play.craft.value_or(usual.craft);
  bool deep = play.depth.value_or(usual.depth) > 1;
  const bool resampled = debug_slider(context, "Samples", samples, {100, 200000}, "%.0f", true);
  if (debug_slider(context, "Indirect share", craft, {0, 0.9}, "%.2f")) play.craft = craft;
  debug_check(context, "Depth 2", deep);
  play.depth = deep ? 2 : 1;
  ImGui::SameLine();
  const bool reset = debug_button(context, "Reset the search");
  if (reset) {
    play.depth.reset();
    play.craft.reset();
  }
  for (Player player = 0; player < players.size() && (resampled || reset); ++player) {
    Controller who = players[player];
    who.samples = reset ? 0 : static_cast<int>(samples);
    if (!who.is_person()) play.tune(command::SetController{player, who});
  }
}

/// Each finalist's odds, and the terms of its value.
void list_finalists(const Decision& decision, const Position& position) {
  const Side own = position.side();
  for (const Appraisal& finalist : decision.ranked) {
    debug_text(fmt::format("{:.3f}  {}, {:.2f} m/s", finalist.value,
                           kShotKindNames[index_of(finalist.kind)], finalist.shot.speed() / 1000));
    if (!finalist.odds) continue;
    const Forecast& forecast = finalist.forecast;
    const std::string chances =
        forecast.share(own) > 0
            ? fmt::format("win {}, tie {}, ", percent(forecast.win[own]), percent(forecast.tie))
            : "";
    debug_text(fmt::format("   20 {}, takeout {}, foul {}\n   {}lead {:+.1f}",
                           percent(finalist.odds->twenty), percent(finalist.odds->takeout),
                           percent(finalist.odds->foul), chances,
                           forecast.lead(own, position.lineup().sides)),
               true);
  }
}

void draw_paths(const BoardMarks& marks, const Decision& decision, bool open, bool obstructed) {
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
    marks.canvas.line(marks.view.to_canvas(paths[i].start), marks.view.to_canvas(paths[i].end),
                      paths[i].value ? heat(rank).faded(0.5) : kPanel.faded(0.2));
  }
}

}  // namespace

void DebugPanel::bot_tab(Context& context, Play& play) {
  search_settings(context, play);
  ImGui::Separator();
  debug_check(context, "Sampled paths, best in red", show_paths_);
  debug_check(context, "Obstructed paths", show_obstructed_);
  debug_check(context, "Predicted (ring) and actual rest", show_rests_);
  debug_check(context, "Intended (dashed) and executed shot", show_execution_);
  ImGui::Separator();
  if (!play.last_thought) return debug_text("No bot has shot yet.", true);
  const Decision& decision = play.last_thought->decision;
  debug_text(fmt::format("{} sampled, {} obstructed\n{} simulations in {:.1f} ms", decision.sampled,
                         decision.obstructed, decision.simulations,
                         1000 * play.last_thought->time));
  list_finalists(decision, play.game().tree.before(play.last_thought->node).position);
  if (decision.ranked.size() > 1)
    debug_text("In the search's order. The figures come from fresh trials.", true);
}

void DebugPanel::draw_bot_overlays(Context& context, const Play& play) const {
  if (!play.last_thought) return;
  const Canvas& canvas = context.canvas;
  const BoardView& view = play.view;
  const Turn& turn = play.game().tree.turn(play.last_thought->node);
  draw_paths(play.marks(context), play.last_thought->decision, show_paths_, show_obstructed_);
  if (show_rests_) {
    for (const PredictedRest& rest : play.last_thought->decision.rests) {
      const Vec2 actual = view.to_canvas(turn.ruling.discs[rest.disc].at);
      canvas.ring(view.to_canvas(rest.at), view.size_of(kDiscRadius), Colour::hex(0x0f7d4a), 2.5);
      canvas.line(view.to_canvas(rest.at), actual, Colour::hex(0x0f7d4a), 2);
      canvas.dot(actual, 4, Colour::hex(0x0f7d4a));
    }
  }
  if (show_execution_) {
    // Each line's length is in proportion to the shot's speed.
    const auto end = [&](const Shot& shot) {
      return view.to_canvas(shot.start + shot.velocity * (400 / turn.intended.speed()));
    };
    canvas.line(view.to_canvas(turn.executed.start), end(turn.executed), Colour::hex(0x8a1fa8), 2);
    canvas.dashes(view.to_canvas(turn.intended.start), end(turn.intended), kPanel, 2);
  }
}

}  // namespace crokinole
