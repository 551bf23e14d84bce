#include "src/coach/words/game_words.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/screens/screens.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// The board's finish, the view, and each person's colour, with the board there to show them.
class YourTableScreen final : public Screen {
 public:
  explicit YourTableScreen(const Services& services)
      : Screen("your table", Kind::page), person_(services.roster.current().id) {}

  void draw(Context& context) override {
    const BoardPage page(context, {.first = 380, .second = 0, .panel_share = 0.34});
    const Profile* found = context.roster.find(person_);
    const Profile profile = found != nullptr ? *found : context.roster.current();
    context.painter.set_paints(paints_for({profile.paint}, kMaxSides));
    draw_board(context, page);
    paint(context, {.discs = sprites_of(sample_discs())});
    page.heading("Your table", "Only for show");
    page.panels({},
                [&](Flow& flow) {
                  choose_board(context, flow);
                  choose_paint(context, flow, profile);
                },
                {context.back("Done", Look::primary)});
  }

 private:
  static Discs sample_discs() {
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

  static void choose_board(Context& context, Flow& flow) {
    Settings& settings = context.settings;
    Buttons finishes;
    for (std::size_t index = 0; index < kFinishFacts.size(); ++index) {
      const auto finish = static_cast<Finish>(index);
      finishes.push_back({std::string(kFinishFacts[index].title),
                          [&settings, finish] { settings.finish = finish; },
                          selected_if(settings.finish == finish)});
    }
    draw_buttons(context.widgets, flow, finishes, 2);
    std::size_t view = settings.view ? 1 + index_of(*settings.view) : 0;
    if (context.widgets.choose(
            flow.next(), "View", view,
            std::array<std::string_view, 3>{"To suit the window", "From the seat", "From above"}))
      settings.view = view == 0 ? std::nullopt : std::optional(static_cast<View>(view - 1));
  }

  void choose_paint(Context& context, Flow& flow, const Profile& profile) {
    const std::vector<Profile>& profiles = context.roster.profiles();
    std::vector<std::string> names;
    for (const Profile& each : profiles) names.push_back(printable(each.name, 30));
    auto chosen = static_cast<std::size_t>(std::ranges::find(profiles, profile.id, &Profile::id) -
                                           profiles.begin());
    if (profiles.size() == 1) {
      flow.caption("Your discs");
    } else if (context.widgets.choice(flow.next(), "Discs of", chosen, names)) {
      person_ = profiles[chosen].id;
    }
    flow.columns(4, kLeastTarget);
    for (std::size_t index = 0; index < kPaintNames.size(); ++index) {
      const auto paint = static_cast<Paint>(index);
      const Rect rect = flow.next();
      // A second press gives the choice up again.
      if (context.widgets.tile(rect, capitalised(kPaintNames[index]),
                               selected_if(profile.paint == paint)))
        context.roster.change(profile.id, [paint, had = profile.paint](Profile& stored) {
          stored.paint = had == paint ? std::nullopt : std::optional(paint);
        });
      context.painter.set_paints({paint});
      context.painter.disc_icon(rect.centre(), 15, 0);
    }
    flow.columns(1);
    flow.aside(
        "If two colours are too alike, the earlier seat keeps its own. Practice is always red "
        "against blue.");
  }

  ProfileId person_;
};

}  // namespace

ScreenPtr your_table_screen(const Services& services) {
  return std::make_unique<YourTableScreen>(services);
}

}  // namespace crokinole
