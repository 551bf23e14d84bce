#include "src/coach/words/titles.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

Discs sample_discs() {
  Discs discs;
  for (const Disc& disc : {Disc{{-40, -kOuterLine + 3}, 0},
                           {{-52, 22}, 0},
                           {{120, -128}, 0},
                           {{12, 30}, 1},
                           {{-150, -96}, 1},
                           {{168, 90}, 2},
                           {{-96, 176}, 3}})
    discs.push_back(disc);
  return discs;
}

/// The board's finish, the view, and each person's colour, with the board there to show them.
class YourTableScreen final : public Screen {
 public:
  explicit YourTableScreen(const Services& services)
      : Screen(services, "your-table", Kind::page),
        settings_(services.settings),
        roster_(services.roster),
        person_(roster_.current().id) {}

  [[nodiscard]] std::optional<Finish> finish() const override { return settings_.finish; }

  Page page(const Viewport& viewport) override {
    const Profile* found = roster_.find(person_);
    const Profile& profile = found != nullptr ? *found : roster_.current();
    BoardPage page{{viewport, {.first = 380, .second = 0, .panel_share = 0.34}},
                   [](const PerSide<Vec2>& /*homes*/) {
                     return BoardScene{.discs = sprites_of(sample_discs())};
                   },
                   tr("Your table"),
                   tr("Only for show")};
    choose_look(page.second);
    choose_paint(page.second, profile);
    page.buttons = {go.back(msg("Done"), Look::primary)};
    return {std::move(page), paints_for({profile.paint}, kMaxSides)};
  }

 private:
  void choose_look(Form& form) {
    const Options finishes = titles_of<Finish>(kFinishNames.size());
    form.buttons(option_buttons(finishes, index_of(settings_.finish), sets(settings_.finish)), 2);
    form.add(optional_choice(msg("View"), msg("To suit the window"),
                             {msg("From the seat"), msg("From above")}, settings_.view,
                             sets(settings_.view)));
  }

  void choose_paint(Form& form, const Profile& profile) {
    Options names;
    for (const Profile& each : roster_.profiles()) names.push_back(each.shown_name(30));
    if (names.size() == 1) {
      form.caption(tr("Your discs"));
    } else {
      form.add(choice(msg("Discs of"), names,
                      place_in(roster_.profiles(), profile.id, &Profile::id),
                      [this](std::size_t index) { person_ = roster_.profiles()[index].id; }));
    }
    form.columns(4, kLeastTarget);
    for (std::size_t index = 0; index < kPaintNames.size(); ++index) {
      const auto paint = static_cast<Paint>(index);
      // A second press gives the choice up again.
      const std::optional<Paint> wanted =
          profile.paint == paint ? std::nullopt : std::optional(paint);
      const auto choose = [this, id = profile.id, wanted] {
        roster_.change(id, [wanted](Profile& stored) { stored.paint = wanted; });
      };
      form.add(button(title_of(paint), selected_if(!wanted), choose)
                   .with_face([paint](const Ui& ui, Rect rect) {
                     ui.painter.set_paints({paint});
                     ui.painter.disc_icon(rect.centre(), 15, 0);
                   }));
    }
    form.columns(1);
    form.aside(
        tr("If two colours are too alike, the earlier seat keeps its own. Practice is always red "
           "against blue."));
  }

  Settings& settings_;
  Roster& roster_;
  ProfileId person_;
};

}  // namespace

ScreenPtr your_table_screen(const Services& services) {
  return std::make_unique<YourTableScreen>(services);
}

}  // namespace crokinole
