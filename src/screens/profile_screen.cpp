#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/coach/words/player_words.hpp"
#include "src/screens/naming.hpp"
#include "src/screens/screens.hpp"
#include "src/store/statistics.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/scatter.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class ProfileScreen final : public Screen {
 public:
  ProfileScreen(const Services& services, ProfileId id)
      : Screen("profile", Kind::dialog),
        roster_(services.roster),
        id_(id),
        name_(profile().name),
        statistics_(load_statistics(services.storage, services.notices, id)) {}

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      flow.side_by_side(
          0.5, 290, [&](Flow& half) { edit(context, half); },
          [&](Flow& half) { show(context, half); });
    };
    const auto play_as = [&] { roster_.set_current(id_); };
    draw_dialog(context, {printable(profile().name), 860}, body,
                {{"Statistics", [&] { context.push(statistics_screen(context, id_)); }},
                 {roster_.current().id == id_ ? "Playing" : "Play as", play_as,
                  enabled_if(roster_.current().id != id_)},
                 context.back("Done", Look::primary)});
  }

 private:
  [[nodiscard]] Profile profile() const {
    return roster_.find(id_) != nullptr ? *roster_.find(id_) : Profile{};
  }

  void rename(Context& context) {
    if (const std::optional<std::string> fault = name_fault(name_, id_, roster_)) {
      context.notices.push_back(*fault);
    } else {
      roster_.change(id_, [name = trimmed(name_)](Profile& stored) { stored.name = name; });
    }
    name_ = profile().name;
  }

  void edit(Context& context, Flow& flow) {
    Widgets& widgets = context.widgets;
    const Profile now = profile();
    widgets.text_field(flow.next(), "Name", name_, 60);
    if (!widgets.typing() && name_ != now.name) rename(context);

    std::vector<std::string> ways{"As in Settings"};
    ways.insert(ways.end(), kReleaseTitles.begin(), kReleaseTitles.end());
    if (std::size_t way = now.release ? 1 + index_of(*now.release) : 0;
        widgets.choice(flow.next(), "Way to shoot", way, ways))
      roster_.change(id_, [way](Profile& stored) {
        stored.release = way == 0 ? std::nullopt : std::optional(static_cast<Release>(way - 1));
      });
    if (Steadiness steadiness = now.steadiness;
        widgets.choose(flow.next(), "Steadiness", steadiness, kSteadinessTitles))
      roster_.change(id_, [steadiness](Profile& stored) { stored.steadiness = steadiness; });
    const Release release = now.release.value_or(context.settings.release);
    flow.aside(kSteadinessExplained[index_of(release)]);
    if (release == Release::flick) {
      if (double power = std::log(now.flick_strength);
          widgets.slider(flow.next(), "Flick strength", power,
                         {std::log(kStrengthRange.low), std::log(kStrengthRange.high)}, 0.05,
                         fmt::format("{:.2f}×", now.flick_strength)))
        roster_.change(id_, [power](Profile& stored) {
          stored.flick_strength =
              std::clamp(std::exp(power), kStrengthRange.low, kStrengthRange.high);
        });
      if (widgets.button(flow.next(), "Find my strength"))
        context.push(trial_flicks_screen(context, id_));
    }
    offer_to_join(context, flow);
    if (id_ != roster_.profiles().front().id && widgets.button(flow.next(), "Remove this player")) {
      context.push(question_screen({"Remove " + printable(now.name, 40) + "?",
                                    "Their measured hand is forgotten, and their statistics are no "
                                    "longer shown. Their saved games stay.",
                                    "Remove", [id = id_](Context& then) {
                                      then.roster.remove(id);
                                      then.pop(2);
                                    }}));
    }
  }

  void offer_to_join(Context& context, Flow& flow) const {
    std::vector<ProfileId> ids;
    std::vector<std::string> names;
    for (const Profile& other : roster_.profiles()) {
      if (other.id == id_) continue;
      ids.push_back(other.id);
      names.push_back(printable(other.name, 30));
    }
    if (ids.empty()) return;
    if (const auto picked = context.widgets.menu(flow.next(), "The same person as…", names))
      ask_to_join(context, id_, ids[*picked], [](Context& then, bool joined) {
        if (joined) then.pop(2);
      });
  }

  void show(Context& context, Flow& flow) const {
    const Technique technique = controller_of(profile(), context.settings).technique;
    if (technique.release != Release::dice)
      draw_misses(context.canvas, flow, technique, profile().misses(technique.release));
    flow.caption("Head to head: won–drawn–lost");
    const std::map<Opponent, HeadToHead> records = head_to_head(statistics_, roster_.contents());
    if (records.empty()) flow.aside("No finished games yet.");
    for (const auto& [opponent, record] : records) {
      const Profile* other = roster_.find(opponent.profile);
      if ((other == nullptr && opponent.bot.empty()) || opponent.profile == id_) continue;
      Rect row = flow.next(24, 2);
      context.canvas.text(row.cut_right(100),
                          fmt::format("{}–{}–{}", record.won, record.drawn, record.lost),
                          Type::body, kText, Align::right);
      context.canvas.name(
          row, printable(other != nullptr ? other->name : capitalised(opponent.bot) + " bot"),
          Type::body, kQuiet);
    }
  }

  Roster& roster_;
  ProfileId id_;
  std::string name_;
  Statistics statistics_;
};

}  // namespace

ScreenPtr profile_screen(const Services& services, ProfileId id) {
  return std::make_unique<ProfileScreen>(services, id);
}

}  // namespace crokinole
