#include "src/career/practice/puzzle_sets.hpp"
#include "src/platform/calendar.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"

namespace crokinole {

namespace {

class PracticeScreen final : public Screen {
 public:
  explicit PracticeScreen(const Services& services)
      : Screen(services, "practice", Kind::dialog),
        records_(services.records),
        record_(recorder().record()) {}

  void set_covered(bool covered) override {
    if (!covered) record_ = recorder().record();
  }

  Page page(const Viewport& /*viewport*/) override {
    const ProfileId id = records_.current().id;
    Dialog dialog{.title = tr("Practice"), .width = 860, .footer = {go.back()}};
    Form& body = dialog.body;
    body.columns(2, 340);
    add_entry(body, {msg("Pick a rival"), tr("A friendly against any of the twelve."),
                     go.to(rivals_screen)});
    add_puzzles(body);
    add_entry(body, {msg("Drills"), tr("Sets of ten, from open 20s to last shots."),
                     go.to(drills_screen)});
    add_entry(body, {msg("Your habits"), tr("What costs you most, and its drill."),
                     go.to(habits_screen)});
    add_entry(body, {msg("Your ghost"), tr("A bot that plays like you, to send to a friend."),
                     go.to(own_ghost_screen)});
    add_entry(body, {msg("Free table"), tr("Set up any position, and try it."),
                     go.to(free_table_screen, layout_)});
    add_entry(body, {msg("Your statistics"), tr("Your 20s, takeouts and fouls over time."),
                     go.to(statistics_screen, id)});
    add_entry(body,
              {msg("First lesson"), tr("Learn to play in two minutes."), go.to(lesson_screen)});
    add_entry(body, {msg("How to play"), tr("The rules, with pictures."), go.to(help_screen)});
    add_entry(body, {msg("Debug panel"), tr("Sliders for each player's error, and for the board."),
                     [this] { try_the_sliders(); }});
    return dialog;
  }

 private:
  [[nodiscard]] PracticeRecorder recorder() const { return records_.practice(); }

  void try_the_sliders() {
    go.push(game_screen, Game(usual_setup(Mode::singles, records_.person())),
            GameOptions{.practice = true, .start_with_debug_panel = true});
  }

  void add_puzzles(Form& form) {
    const std::string date = today();
    const bool tried_today = record_.daily_puzzles.contains(date);
    const bool solved_today = tried_today && record_.daily_puzzles.at(date).solved;
    add_entry(
        form,
        {msg("Daily puzzle"), tr("The same one for everyone today."),
         [this, date] { go.push(exercise_screen, std::vector{daily_exercise(recorder(), date)}); },
         Look::plain, tried_today ? (solved_today ? tr("Solved") : tr("Missed")) : tr("New"),
         solved_today ? kGood : kAccent});
    const auto solved =
        std::ranges::count_if(record_.puzzles, [](const auto& each) { return each.second.solved; });
    add_entry(
        form,
        {msg("Puzzles"), tr("Find the one plan that is clearly best."),
         [this, date] {
           go.push(exercise_screen,
                   puzzle_set(recorder(), puzzles_besides_the_daily(date), tr("Find the plan")));
         },
         Look::plain,
         record_.puzzles.empty() ? "" : tr("{made} of {tried}", solved, record_.puzzles.size())});
  }

  PlayerRecords records_;
  PracticeRecord record_;
  std::shared_ptr<SharedTable> layout_ =
      std::make_shared<SharedTable>(SharedTable{opening_position(Mode::singles)});
};

}  // namespace

ScreenPtr practice_screen(const Services& services) {
  return std::make_unique<PracticeScreen>(services);
}

}  // namespace crokinole
