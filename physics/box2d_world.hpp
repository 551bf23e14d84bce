#pragma once

#include <box2d/box2d.h>

#include <array>
#include <memory>

#include "physics/board.hpp"
#include "physics/disc.hpp"

namespace crokinole {

/// The pegs and discs as Box2D bodies, in the game's units. It hides Box2D's traps from the table:
/// bodies pass through each other except in `collide`, which solves exactly one contact.
class Box2dWorld final : private b2ContactListener {
 public:
  /// Discs are numbered from 0 in the order added, and pegs from here.
  static constexpr std::size_t kFirstPeg = kMaxDiscs;

  /// Box2D silently slows a body that would move 2 units (200 mm) in a step.
  static constexpr Millimetres kLongestStep = 190;

  enum class Discs : std::uint8_t { upright, turning };

  /// Only discs that turn can grip.
  explicit Box2dWorld(Discs discs);

  void add_disc(Vec2 at);
  void remove_disc(DiscIndex disc);
  [[nodiscard]] Vec2 place(DiscIndex disc) const;
  [[nodiscard]] Vec2 velocity(DiscIndex disc) const;
  void set_velocity(DiscIndex disc, Vec2 velocity);

  /// Anticlockwise.
  [[nodiscard]] MmPerSecond rim_speed(DiscIndex disc) const;
  void set_rim_speed(DiscIndex disc, MmPerSecond speed);

  /// Moves every disc at its present velocity.
  void glide(Seconds time);

  /// Solves the impact of a disc and an overlapping body. False if Box2D gave it no impulse.
  bool collide(DiscIndex disc, std::size_t body, double restitution, double grip = 0);

 private:
  void add_body(std::size_t index, b2BodyType type, Vec2 at, Millimetres radius);
  void PreSolve(b2Contact* contact, const b2Manifold* old_manifold) override;
  void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

  /// On the heap, as it holds a 100 KB scratch stack.
  std::unique_ptr<b2World> world_;
  /// Owned by the world.
  std::array<b2Body*, kFirstPeg + kPegs.size()> bodies_{};
  std::size_t disc_count_ = 0;

  std::array<const b2Body*, 2> colliding_{};
  float restitution_ = 0;
  float grip_ = 0;
  bool turning_;
  bool pushed_ = false;
};

}  // namespace crokinole
