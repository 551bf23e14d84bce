#include <utility>

#include <ranges>

#include "src/career/rating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/platform/system.hpp"
#include "src/screens/career/rival_card.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/venue_card.hpp"

namespace crokinole {

namespace {

void begin_cup(const Services& services, Venue venue) {
  start_tournament(services.storage, services.notices,
                   cup_at(venue, services.roster.current(), fresh_seed()));
  services.go.push(tournament_screen);
}

/// The four venues side by side, or in a small window one at a time.
class TourScreen final : public Screen {
 public:
  explicit TourScreen(const Services& services)
      : Screen(services, "tour", Kind::dialog), records_(services.records) {
    load();
  }

  void set_covered(bool covered) override {
    if (!covered) load();
  }

  Page page(const Viewport& viewport) override {
    const Profile& own = records_.current();
    const bool wide = viewport.window.w >= 1200 && viewport.window.h >= 640;
    Dialog dialog{
        .title = own.is_named() ? tr("{name}'s tour", own.shown_name(40)) : tr("The tour"),
        .width = wide ? 1400.0 : 480.0,
        .footer = {go.back(), button(msg("Players"), go.to(players_screen)),
                   button(msg("Tournament"), selected_if(tournament_.has_value()),
                          go.to(tournament_screen))},
        .beside_title = standing_words()};
    if (wide) add_all_venues(dialog.body);
    if (!wide) add_one_venue(dialog.body);
    return dialog;
  }

 private:
  void load() {
    statistics_ = records_.statistics();
    ratings_ = rating_history(statistics_);
    tournament_ = records_.tournament_under_way();
    if (const ProfileId id = records_.current().id; std::exchange(whose_, id) == id) return;
    chosen_ = statistics_.tour.rival_to_play().place();
    venue_ = venue_of(chosen_);
    // A cup that has just opened must not be left behind on another page.
    if (chosen_ > 0 && chosen_ == first_rival_at(venue_) &&
        !statistics_.has_won_cup(venue_of(chosen_ - 1)))
      venue_ = venue_of(chosen_ - 1);
  }

  [[nodiscard]] std::string standing_words() const {
    const std::string stars = tr("{made} of {all} stars", statistics_.tour.count(), kAllStars);
    return ratings_.size() > 1 ? stars + " · " + tr("Rated {rating:.0f}", ratings_.back().rating)
                               : stars;
  }

  void add_all_venues(Form& form) {
    form.columns(kVenues.size());
    for (const Venue venue : kVenues) add_venue(form, venue, sets(chosen_));
    form.columns(1);
    form.skip(2 * kGap);
    RivalCard card = go.run(rival_card, rivals()[chosen_], statistics_, true);
    Form buttons;
    for (const Control& each : std::views::reverse(card.buttons))
      buttons.add(each, each.look == Look::primary ? 60 : kRowHeight);
    Form rest;
    rest.side_by_side(0.64, 0, std::move(card.stars), std::move(buttons));
    form.side_by_side(0.45, 0, std::move(card.about), std::move(rest));
  }

  void add_one_venue(Form& form) {
    Controls tabs;
    for (const Venue venue : kVenues)
      tabs.push_back(
          venue_tab(venue, statistics_, venue == venue_, [this, venue] { venue_ = venue; }));
    form.add(std::move(tabs), [](const Ui& ui, Flow& flow, std::span<const Control> own) {
      const Rect row = flow.next();
      for (std::size_t tab = 0; tab < own.size(); ++tab)
        ui.draw(row.column(tab, own.size(), 4), own[tab]);
    });
    add_venue(form, venue_, [this](std::size_t rival) { go.push(rival_screen, rival); });
  }

  void add_venue(Form& form, Venue venue, Setter<std::size_t> choose) {
    add_venue_card(
        form, {venue, statistics_.tour, chosen_, std::move(choose), statistics_.has_won_cup(venue),
               cup_button(venue).known_as(in_english(facts_of(venue).cup))});
  }

  Control cup_button(Venue venue) {
    if (!statistics_.tour.may_enter_cup(venue))
      return button(msg("Beat all three to enter its cup"), Look::disabled, {});
    if (tournament_ && tournament_->cup == venue &&
        !is_anothers_cup(*tournament_, records_.current()))
      return button(msg("Play on in the cup"), Look::selected, go.to(tournament_screen));
    const Callback begin = [this, venue] { go.run(begin_cup, venue); };
    const Callback ask = [this, begin] {
      go.ask({tr("Enter the cup?"), replacing_words(tournament_.value(), records_.current()),
              msg("Start"), begin});
    };
    const bool won = statistics_.has_won_cup(venue);
    return button(won ? msg("Cup won") : msg("Enter the cup"), selected_if(!won),
                  tournament_ ? ask : begin);
  }

  PlayerRecords records_;
  ProfileId whose_ = kGuest;
  Statistics statistics_;
  std::vector<Rating> ratings_;
  /// One that is under way.
  std::optional<Tournament> tournament_;
  std::size_t chosen_ = 0;
  Venue venue_ = Venue::kitchen;
};

}  // namespace

ScreenPtr tour_screen(const Services& services) {
  return std::make_unique<TourScreen>(services);
}

}  // namespace crokinole
