#include "src/career/tournament/tournament_file.hpp"

#include "ai/bot.hpp"
#include "game/record.hpp"
#include "game/setup_json.hpp"
#include "src/platform/calendar.hpp"
#include "src/store/editable_file.hpp"
#include "src/store/result_time.hpp"
#include "src/store/statistics.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

const EditableFile kFile{kTournamentFile, "crokinole-tournament"};
constexpr std::size_t kMostFixtures = 100'000;
constexpr std::array<std::string_view, 3> kWithdrawalNames{"no", "in-round-robin", "later"};

Entrant read_entrant(const Field& item) {
  Entrant entrant{item.at("name").text(kLongestName)};
  if (const auto profile = item.find("profile")) {
    entrant.profile = profile->big_integer();
    if (const auto when = item.find("withdrew"))
      entrant.withdrawal = when->choice<Withdrawal>(kWithdrawalNames, msgid("withdrawal"));
    if (const auto seat = item.find("first_seat")) entrant.first_seat = read_controller(*seat);
    return entrant;
  }
  entrant.bot = canonical_name(item.at("bot").text(kLongestName));
  if (!find_bot(entrant.bot)) item.at("bot").fail("is not the name of a bot");
  if (const auto style = item.find("style"))
    entrant.style = kStyleNames[index_of(style->choice<Style>(kStyleNames, msgid("style")))];
  return entrant;
}

void read_result(const Field& item, Tournament& tournament) {
  // Results are in order, so a knock-out game's players are known by the time that it is read.
  const std::vector<Fixture> fixtures = tournament.fixtures();
  const std::size_t fixture = item.at("fixture").index(fixtures.size());
  FixtureResult result;
  for (const Side side : {0U, 1U}) {
    if (item.at("entrants").items(2, 2)[side].index(kMostEntrants) !=
        fixtures[fixture].entrants[side])
      item.at("entrants").fail("are not those of that fixture");
    result.score[side] = item.at("score").items(2, 2)[side].integer(0, kFixturePoints);
    result.twenties[side] = item.at("twenties").items(2, 2)[side].integer(0, 10'000);
  }
  if (const auto walkover = item.find("walkover")) result.walkover = walkover->boolean();
  if (is_knock_out(fixtures[fixture].heat) || result.walkover || item.find("winner"))
    result.winner = item.at("winner").index(2);
  tournament.results.emplace(fixture, result);
}

std::optional<Tournament> read_tournament(LenientReader& file) {
  Tournament tournament;
  file.member("seed", [&](const Field& field) { tournament.seed = field.big_integer(); });
  // With one entrant missing, every fixture would change, so they are read all or none.
  file.member("entrants", [&](const Field& field) {
    std::vector<Entrant> entrants;
    for (const Field& item : field.items(kFewestEntrants, kMostEntrants))
      entrants.push_back(read_entrant(item));
    tournament.entrants = entrants;
  });
  file.member("cup", choice_into<Venue>(tournament.cup, kVenueNames, msgid("venue")));
  std::optional<bool> by_lot;
  file.member("by_lot", [&](const Field& field) { by_lot = field.boolean(); });
  // A file of release 2.0 does not say. It keeps its lots once its knock-out has been drawn.
  std::size_t listed = 0;
  file.items("results", [&](const Field& /*item*/) { ++listed; });
  tournament.by_lot = by_lot.value_or(listed >= round_robin_games(tournament.entrants.size()));
  file.items("results", [&](const Field& item) {
    if (!tournament.entrants.empty()) read_result(item, tournament);
  });
  file.items("autosaves", [&](const Field& item) {
    tournament.autosaves.emplace(item.at("fixture").index(kMostFixtures), item.at("file").text());
  });
  return tournament.entrants.empty() ? std::nullopt : std::optional(tournament);
}

/// A fault, without what a lenient reading does about it.
const Message& cause_of(const Message& fault) {
  const bool wraps = fault.fields.size() == 1 && fault.fields[0].name == "cause";
  return wraps ? std::get<std::vector<Message>>(fault.fields[0].value).front() : fault;
}

Json fields_of(const Tournament& tournament) {
  Json json{{"seed", std::to_string(tournament.seed)},
            {"by_lot", tournament.by_lot},
            {"cup", tournament.cup ? Json(kVenueNames[index_of(*tournament.cup)]) : Json()},
            {"entrants", Json::array()},
            {"results", Json::array()},
            {"autosaves", Json::array()}};
  for (const Entrant& entrant : tournament.entrants) {
    Json item{{"name", entrant.name}};
    if (entrant.is_person()) item["profile"] = std::to_string(entrant.profile);
    if (!entrant.is_person()) item["bot"] = entrant.bot;
    if (!entrant.style.empty()) item["style"] = entrant.style;
    if (entrant.withdrawn()) item["withdrew"] = kWithdrawalNames[index_of(entrant.withdrawal)];
    if (entrant.first_seat) item["first_seat"] = json_of(*entrant.first_seat);
    json["entrants"].push_back(item);
  }
  const std::vector<Fixture> fixtures = tournament.fixtures();
  for (const auto& [fixture, result] : tournament.results) {
    json["results"].push_back({{"fixture", fixture},
                               {"entrants", fixtures[fixture].entrants},
                               {"score", result.score},
                               {"twenties", result.twenties},
                               {"winner", json_or_null(result.winner)}});
    if (result.walkover) json["results"].back()["walkover"] = true;
  }
  for (const auto& [fixture, file] : tournament.autosaves)
    json["autosaves"].push_back({{"fixture", fixture}, {"file", file}});
  return json;
}

void record_places(Storage& storage, Notices& notices, const Tournament& tournament) {
  for (const std::size_t entrant : tournament.places()) {
    const Entrant& who = tournament.entrants[entrant];
    if (!who.is_person() || who.withdrawn()) continue;
    const TournamentPlace placing{today(), static_cast<int>(tournament.place_of(entrant)),
                                  static_cast<int>(tournament.entrants.size()), result_time_now(),
                                  tournament.cup};
    update_statistics(
        storage, notices,
        [&](Statistics& statistics) { statistics.tournaments.push_back(placing); }, who.profile);
  }
}

}  // namespace

std::optional<Tournament> load_tournament(Storage& storage, Notices& notices) {
  return load_editable_file(storage, kFile, notices, read_tournament);
}

Tournament read_whole_tournament(const std::string& text) {
  LenientReader file(text);
  std::optional<Tournament> tournament = read_tournament(file);
  const std::vector<Message> faults = file.faults();
  if (!faults.empty()) throw InputError(cause_of(faults.front()));
  if (!tournament) throw InputError("{subject}: {cause}", "entrants", msg("is missing"));
  return std::move(*tournament);
}

void start_tournament(Storage& storage, Notices& notices, const Tournament& tournament) {
  // The old results are read as nothing, so that none that is damaged is carried into the new.
  revise_editable_file(storage, kFile, notices, [&](LenientReader& /*file*/) {
    return Revision{Json::object(), fields_of(tournament)};
  });
}

void update_tournament(Storage& storage, Notices& notices,
                       const std::function<void(Tournament&)>& change) {
  if (!storage.has(kFile.name)) return;
  std::optional<Tournament> ended;
  revise_editable_file(storage, kFile, notices, [&](LenientReader& file) {
    std::optional<Tournament> tournament = read_tournament(file);
    if (!tournament) return Revision{};
    Json before = fields_of(*tournament);
    const bool under_way = !tournament->due().empty();
    change(*tournament);
    if (under_way && tournament->due().empty()) ended = tournament;
    return Revision{std::move(before), fields_of(*tournament)};
  });
  if (ended) record_places(storage, notices, *ended);
}

void enter_result(Storage& storage, Notices& notices, Seed game, const FixtureResult& result) {
  update_tournament(storage, notices, [&](Tournament& tournament) {
    if (const std::optional<std::size_t> fixture = tournament.fixture_due_with(game))
      tournament.enter(*fixture, result);
  });
}

}  // namespace crokinole
