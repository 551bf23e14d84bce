#include "ai/reply_search.hpp"

#include <algorithm>
#include <map>

#include "physics/predictor.hpp"
#include "rules/referee.hpp"

namespace crokinole {

namespace {

constexpr int kTrials = 64;
constexpr Thinking kReplyThinking{.simulations = 600};

/// Searched replies, by position. Discs within a few millimetres count as the same.
class Replies {
 public:
  Replies(const Situation& situation, Seed seed) : next_(situation), seed_(seed) {}

  Forecast after(const Position& position) {
    const auto [entry, fresh] = cache_.try_emplace(key_of(position));
    if (!fresh) return entry->second;
    if (FreeArc(position).blocked())
      return entry->second = certain_forecast(round_points(position), position.lineup().sides);

    next_.position = position;
    const Decision reply = search(next_, kReplyThinking, fitted_network(position.mode), seed_);
    simulations += reply.simulations;
    return entry->second = reply.ranked.front().forecast;
  }

  int simulations = 0;

 private:
  using Key = std::vector<long>;

  static Key key_of(const Position& position) {
    constexpr Millimetres kCell = 4;
    Key key(position.twenties.begin(), position.twenties.end());
    for (const Disc& disc : position.discs) {
      key.insert(key.end(), {static_cast<long>(disc.side), zone_points(disc.at),
                             std::lround(disc.at.x / kCell), std::lround(disc.at.y / kCell)});
    }
    return key;
  }

  Situation next_;
  Seed seed_;
  std::map<Key, Forecast> cache_;
};

}  // namespace

void check_against_replies(const Situation& situation, Decision& decision, Seed seed,
                           const std::stop_token& stop) {
  const Position& position = situation.position;
  const FreeArc arc(position);
  const Stakes stakes(situation, position.side());
  Random random(seed, 1, Purpose::trials);
  const std::vector<Slip> slips = even_slips(kTrials, random);
  Replies replies(situation, seed);

  Probability best = -1;
  auto winner = decision.ranked.begin();
  for (auto finalist = decision.ranked.begin(); finalist != decision.ranked.end(); ++finalist) {
    // The most that this finalist can still be worth: every trial to come might be a win.
    Probability ceiling = 1;
    for (const Slip& slip : slips) {
      if (ceiling <= best || stop.stop_requested()) break;
      const Shot shot = executed_shot(finalist->shot, situation.hand(), slip, arc);
      const Position next = rule(position, predict(position.discs, shot, situation.material)).next;
      ceiling -= (1 - stakes.chance(replies.after(next), false)) / kTrials;
    }
    if (stop.stop_requested()) break;
    if (ceiling <= best) continue;
    best = finalist->value = ceiling;
    winner = finalist;
  }
  std::rotate(decision.ranked.begin(), winner, std::next(winner));
  decision.simulations += replies.simulations;
}

}  // namespace crokinole
