#include "physics/box2d_world.hpp"

#include <mutex>

namespace crokinole {

namespace {

/// Box2D's tolerances suit bodies of 0.1 to 10 units; a disc is then 0.32 across.
constexpr Millimetres kUnit = 100;

b2Vec2 to_box2d(Vec2 v) {
  return {static_cast<float>(v.x / kUnit), static_cast<float>(v.y / kUnit)};
}
Vec2 from_box2d(b2Vec2 v) {
  return Vec2(v.x, v.y) * kUnit;
}

/// The first contact in a process fills a static table in Box2D without a lock.
void make_first_contact() {
  const auto world = std::make_unique<b2World>(b2Vec2(0, 0));
  b2BodyDef body;
  body.type = b2_dynamicBody;
  b2CircleShape circle;
  circle.m_radius = 1;
  for (int i = 0; i < 2; ++i) world->CreateBody(&body)->CreateFixture(&circle, 1);
  world->Step(1, 1, 0);
}

}  // namespace

Box2dWorld::Box2dWorld(Discs discs)
    : world_(std::make_unique<b2World>(b2Vec2(0, 0))), turning_(discs == Discs::turning) {
  static std::once_flag first_contact;
  std::call_once(first_contact, make_first_contact);

  world_->SetContinuousPhysics(false);
  world_->SetWarmStarting(false);
  world_->SetContactListener(this);
  for (std::size_t peg = 0; peg < kPegs.size(); ++peg) {
    add_body(kFirstPeg + peg, b2_staticBody, kPegs[peg], kPegRadius);
  }
}

void Box2dWorld::add_body(std::size_t index, b2BodyType type, Vec2 at, Millimetres radius) {
  b2BodyDef body;
  body.type = type;
  body.position = to_box2d(at);
  body.fixedRotation = !turning_;
  // A disc sleeps, and costs nothing, until it is hit; then it must not doze off while creeping.
  body.awake = false;

  b2CircleShape circle;
  circle.m_radius = static_cast<float>(radius / kUnit);
  b2FixtureDef fixture;
  fixture.shape = &circle;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.restitutionThreshold = 0;

  bodies_[index] = world_->CreateBody(&body);
  bodies_[index]->CreateFixture(&fixture);
}

void Box2dWorld::add_disc(Vec2 at) {
  add_body(disc_count_++, b2_dynamicBody, at, kDiscRadius);
}
void Box2dWorld::remove_disc(DiscIndex disc) {
  bodies_[disc]->SetEnabled(false);
}
Vec2 Box2dWorld::place(DiscIndex disc) const {
  return from_box2d(bodies_[disc]->GetPosition());
}
Vec2 Box2dWorld::velocity(DiscIndex disc) const {
  return from_box2d(bodies_[disc]->GetLinearVelocity());
}

void Box2dWorld::set_velocity(DiscIndex disc, Vec2 velocity) {
  bodies_[disc]->SetSleepingAllowed(false);
  bodies_[disc]->SetLinearVelocity(to_box2d(velocity));
}

MmPerSecond Box2dWorld::rim_speed(DiscIndex disc) const {
  return double{bodies_[disc]->GetAngularVelocity()} * kDiscRadius;
}

void Box2dWorld::set_rim_speed(DiscIndex disc, MmPerSecond speed) {
  bodies_[disc]->SetAngularVelocity(static_cast<float>(speed / kDiscRadius));
}

void Box2dWorld::glide(Seconds time) {
  colliding_ = {};
  world_->Step(static_cast<float>(time), 1, 0);
}

bool Box2dWorld::collide(DiscIndex disc, std::size_t body, double restitution, double grip) {
  constexpr float kInstant = 1e-9F;
  colliding_ = {bodies_[disc], bodies_[body]};
  restitution_ = static_cast<float>(restitution);
  grip_ = static_cast<float>(grip);
  pushed_ = false;
  // Box2D solves friction before the push that bounds it, so friction needs a second pass.
  world_->Step(kInstant, turning_ ? 2 : 1, 0);
  return pushed_;
}

void Box2dWorld::PreSolve(b2Contact* contact, const b2Manifold* /*old_manifold*/) {
  const b2Body* a = contact->GetFixtureA()->GetBody();
  const b2Body* b = contact->GetFixtureB()->GetBody();
  // Contacts solved together would move as one lump.
  contact->SetEnabled(colliding_ == std::array{a, b} || colliding_ == std::array{b, a});
  // Left alone, Box2D takes the larger restitution of the two bodies.
  contact->SetRestitution(restitution_);
  contact->SetFriction(grip_);
}

// BeginContact can fire with no impulse, so a touch is counted here.
void Box2dWorld::PostSolve(b2Contact* /*contact*/, const b2ContactImpulse* impulse) {
  pushed_ = pushed_ || impulse->normalImpulses[0] > 0;
}

}  // namespace crokinole
