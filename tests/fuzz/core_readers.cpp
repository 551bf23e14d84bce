#include "tests/fuzz/readers.hpp"

#include "game/position_code.hpp"
#include "game/record.hpp"
#include "game/score_card.hpp"
#include "physics/predictor.hpp"
#include "src/cli/request_splitter.hpp"
#include "src/cli/requests.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

void answer(const Field& request) {
  error_of([&] {
    const auto [position, shot, material] = read_shoot_request(request);
    for (const Ruling& ruling : {ruling_of(position, shot, material),
                                 rule(position, predict(position.discs, shot, material))}) {
      Discs placed;
      for (const Disc& disc : ruling.next.discs) {
        require(!resting_fault(disc.at, placed), "a shot left an illegal position");
        placed.push_back(disc);
      }
    }
  });
  const Situation situation = read_think_request(request, kPersonHand);
  const Probability chance =
      Stakes(situation, 0)
          .chance(Evaluator(situation, fitted_network(situation.position.mode))
                      .forecast(situation.position),
                  false);
  require(chance >= 0 && chance <= 1.001, "a chance is out of range");
}

}  // namespace

void fuzz_request(std::string_view bytes) {
  error_of([&] {
    RequestSplitter splitter;
    for (const std::string_view part : {bytes, std::string_view()}) {
      splitter.feed(part);
      while (const std::optional<std::string> text = splitter.next())
        answer(Document(*text).root());
    }
  });
}

void fuzz_record(std::string_view bytes) {
  std::optional<Game> game;
  error_of([&] { game = read_record(bytes); });
  if (!game) return;
  score_card(game->tree, game->tree.end_of_line(kRoot));
  require(read_record(write_record(*game)) == *game, "a record changed when saved again");
}

void fuzz_code(std::string_view bytes) {
  const auto read = [](const std::string& code) {
    std::optional<Position> position;
    error_of([&] { position = position_from_code(code); });
    require(!position || position_from_code(position_code(*position)) == *position,
            "a position changed in its code");
  };
  read(std::string(bytes));

  // Random bytes would never pass the checksum, so they are also tried with the right one.
  constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string code = "CK1-";
  std::size_t sum = 1;
  for (const char byte : bytes) {
    code += kAlphabet[byte & 31];
    sum = (sum * 1009 + (byte & 31)) % 33554393;
  }
  for (int shift = 20; shift >= 0; shift -= 5) code += kAlphabet[sum >> shift & 31];
  read(code);
}

}  // namespace crokinole
