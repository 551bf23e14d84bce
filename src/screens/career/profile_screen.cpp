#include <fmt/format.h>

#include "src/coach/words/titles.hpp"
#include "src/screens/career/naming.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/scatter.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

class ProfileScreen final : public Screen {
 public:
  ProfileScreen(const Services& services, ProfileId id)
      : Screen(services, "profile", Kind::dialog),
        roster_(services.roster),
        settings_(services.settings),
        id_(id),
        statistics_(services.records.statistics(id)) {}

  Page page(const Viewport& /*viewport*/) override {
    const bool playing = roster_.current().id == id_;
    Dialog dialog{.title = tr(profile().shown_name()),
                  .width = 860,
                  .footer = {button(msg("Statistics"), go.to(statistics_screen, id_)),
                             button(playing ? msg("Playing") : msg("Play as"), enabled_if(!playing),
                                    [this] { roster_.set_current(id_); }),
                             go.back(msg("Done"), Look::primary)}};
    dialog.body.side_by_side(0.5, 290, choices(), record());
    return dialog;
  }

 private:
  [[nodiscard]] Profile profile() const { return roster_.profile_or_guest(id_); }

  /// For a control that changes one thing in the profile.
  template <typename Value>
  auto stores(Value Profile::* member) {
    return [this, member](auto value) {
      roster_.change(
          id_, [member, value](Profile& stored) { stored.*member = static_cast<Value>(value); });
    };
  }

  void rename() {
    const std::optional<std::string> name = std::exchange(typed_name_, std::nullopt);
    if (!name || *name == tr(profile().shown_name())) return;
    if (const std::optional<std::string> fault = name_fault(*name, id_, roster_))
      return go.tell(*fault);
    stores (&Profile::name)(trimmed(*name));
  }

  Form choices() {
    const Profile now = profile();
    Form form;
    form.add(text_field(msg("Name"), typed_name_.value_or(tr(now.shown_name())), kLongestTypedName,
                        sets(typed_name_))
                 .when_done([this](bool /*entered*/) { rename(); }));
    form.add(optional_choice(msg("Way to shoot"), msg("As in Settings"),
                             titles_of<Release>(kReleaseNames.size()), now.release,
                             stores(&Profile::release)));
    form.add(choice(msg("Steadiness"), steadiness_titles(now), index_of(now.steadiness),
                    stores(&Profile::steadiness)));
    const ReleaseTraits& traits = traits_of(release_of(now, settings_));
    form.aside(tr(traits.steadiness));
    if (traits.stroked) {
      const double strength = std::min(now.flick_strength, kStrengthRange.high);
      form.add(slider(msg("Flick strength"), std::log(strength),
                      {std::log(kStrengthRange.low), std::log(kStrengthRange.high)}, 0.05,
                      tr("{times:.2f}×", strength), [this](double power) {
                        stores (&Profile::flick_strength)(
                            std::clamp(std::exp(power), kStrengthRange.low, kStrengthRange.high));
                      }));
      form.add(button(msg("Find my strength"), go.to(trial_flicks_screen, id_, nullptr)));
    }
    offer_to_join(form);
    if (id_ != roster_.profiles().front().id)
      form.add(button(msg("Remove this player"), [this] { ask_to_remove(); }));
    return form;
  }

  void ask_to_remove() {
    go.ask({tr("Remove {name}?", profile().shown_name(40)),
            tr("How they shoot is forgotten, and their statistics are no longer shown. Their "
               "saved games stay."),
            msg("Remove"), [this] {
              roster_.remove(id_);
              go.pop(2);
            }});
  }

  void offer_to_join(Form& form) {
    std::vector<ProfileId> ids;
    Options names;
    for (const Profile& other : roster_.profiles()) {
      if (other.id == id_) continue;
      ids.push_back(other.id);
      names.push_back(other.shown_name(30));
    }
    if (ids.empty()) return;
    form.add(menu(msg("The same person as…"), names, [this, ids](std::size_t picked) {
      go.run(ask_to_join, id_, ids[picked], [this](bool joined) {
        if (joined) go.pop(2);
      });
    }));
  }

  [[nodiscard]] Form record() const {
    Form form;
    if (const Technique technique = controller_of(profile(), settings_).technique;
        technique.traits().own_error)
      form.picture([technique, recent = profile().recent](const Ui& ui, Flow& flow) {
        ui.canvas.at_usual_size([&] { draw_recent_shots(ui.canvas, flow, technique, recent); });
      });
    form.caption(tr("Head to head: won–drawn–lost"));
    const std::map<Opponent, HeadToHead> records = head_to_head(statistics_, roster_.contents());
    if (records.empty()) form.aside(tr("No finished games yet."));
    for (const auto& [opponent, games] : records) {
      const Profile* other = roster_.find(opponent.profile);
      if ((other == nullptr && opponent.bot.empty()) || opponent.profile == id_) continue;
      form.picture([name = tr(other != nullptr ? other->shown_name()
                                               : PlayerName::plain(opponent.bot).shown()),
                    score = fmt::format("{}–{}–{}", games.won, games.drawn, games.lost)](
                       const Ui& ui, Flow& flow) {
        Rect row = flow.next(24, 2);
        ui.canvas.text(row.cut_right(100), score, Type::body, kText, Align::right);
        ui.canvas.name(row, name, Type::body, kQuiet);
      });
    }
    return form;
  }

  Roster& roster_;
  const Settings& settings_;
  ProfileId id_;
  /// Until the typing ends.
  std::optional<std::string> typed_name_;
  Statistics statistics_;
};

}  // namespace

ScreenPtr profile_screen(const Services& services, ProfileId id) {
  return std::make_unique<ProfileScreen>(services, id);
}

}  // namespace crokinole
