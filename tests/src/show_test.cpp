#include <SDL.h>
#include <gmock/gmock.h>

#include <cstring>

#include "src/audio/speaker.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/shot_film.hpp"
#include "tests/support/games.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

namespace {

/// What the sound card would have been given, as left and right samples from the first sound on.
std::vector<Vec2> record(const std::function<void(Speaker&)>& play) {
  const Scratch scratch;
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  SDL_setenv("SDL_DISKAUDIOFILE", (scratch / "sound.raw").c_str(), 1);
  {
    Speaker speaker;
    play(speaker);
    const std::uintmax_t enough =
        std::filesystem::file_size(scratch / "sound.raw") + std::uintmax_t{2} * kSampleRate;
    while (std::filesystem::file_size(scratch / "sound.raw") < enough) SDL_Delay(10);
  }
  const std::string bytes = contents(scratch / "sound.raw");
  std::vector<Vec2> samples;
  for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
    std::array<std::int16_t, 2> pair{};
    std::memcpy(pair.data(), &bytes[at], 4);
    if (!samples.empty() || pair[0] != 0) samples.emplace_back(pair[0], pair[1]);
  }
  return samples;
}

Vec2 energy(const std::vector<Vec2>& samples) {
  Vec2 sum(0, 0);
  for (const Vec2 sample : samples) sum += sample * sample;
  return sum;
}

TEST(Sound, TwoCloseHitsBothSound) {
  const Vec2 one =
      energy(record([](Speaker& speaker) { speaker.play(EventKind::disc_hit, 2000, -1); }));
  const Vec2 both = energy(record([](Speaker& speaker) {
    speaker.play(EventKind::disc_hit, 2000, -1);
    speaker.play(EventKind::disc_hit, 2000, 1, 0.004);
  }));
  EXPECT_GT(one.x, 10 * one.y);
  EXPECT_GT(both.x, 0.75 * one.x);
  EXPECT_GT(both.y, 0.5 * one.x);
}

TEST(Sound, MuteIsSilent) {
  EXPECT_TRUE(record([](Speaker& speaker) {
                speaker.set_volume(0);
                speaker.play(EventKind::drop, 500, 0);
              }).empty());
}

TEST(Sound, HarderIsLouderNoTwoAreAlikeAndNoneClips) {
  Random random(1);
  for (const EventKind kind : {EventKind::flick, EventKind::disc_hit, EventKind::peg_hit,
                               EventKind::lip, EventKind::drop, EventKind::ditch}) {
    const float hard = std::ranges::max(synthesise(kind, kMaxSpeed, random));
    EXPECT_GT(hard, std::ranges::max(synthesise(kind, 100, random)));
    EXPECT_LT(hard, 0.75);
    EXPECT_NE(synthesise(kind, 1000, random), synthesise(kind, 1000, random));
  }
}

TEST(ShotFilm, EndsOnThePictureThatTheNextTurnStartsWith) {
  const Game game = tangled_game(4);
  const Vec2 card(-500, 0);
  for (NodeId node = 1; node < game.tree.size(); ++node) {
    if (game.tree.before(node).standing.stage == Stage::shoot_out) continue;
    const ShotFilm film(game.tree, node,
                        trace_of(game.tree.before(node).position, game.tree.turn(node)));
    BoardScene scene;
    film.describe(film.length(), {card, card, card, card}, node % 2 == 0, scene);
    DiscSprites& last = scene.discs;
    std::erase_if(last,
                  [&](const DiscSprite& disc) { return glm::distance(disc.at, card) < 0.01; });
    const auto same = [](const DiscSprite& a, const DiscSprite& b) {
      return a.side == b.side && glm::distance(a.at, b.at) < 0.01;
    };
    EXPECT_TRUE(std::ranges::is_permutation(last, sprites_after(game.tree, node), same)) << node;
  }
}

}  // namespace

}  // namespace crokinole
