#include "src/room/local_link.hpp"

namespace crokinole {

namespace {

class LocalLink final : public RoomLink {
 public:
  LocalLink(std::shared_ptr<Room> room, const Role& role)
      : room_(std::move(room)), member_(room_->join(role)) {}
  ~LocalLink() override { room_->leave(member_); }

  void send(const RoomRequest& request) override { room_->receive(member_, request); }

  std::optional<RoomEvent> receive() override {
    room_->update();
    return room_->next_event(member_);
  }

 private:
  std::shared_ptr<Room> room_;
  Room::MemberId member_;
};

}  // namespace

std::unique_ptr<RoomLink> local_link(std::shared_ptr<Room> room, const Role& role) {
  return std::make_unique<LocalLink>(std::move(room), role);
}

std::unique_ptr<RoomLink> local_game(Game game, Jobs& jobs) {
  return local_link(std::make_shared<Room>(std::move(game), jobs), {PlayerSet().set(), true});
}

}  // namespace crokinole
