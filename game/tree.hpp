#pragma once

#include <memory>
#include <vector>

#include "game/turn.hpp"
#include "rules/match.hpp"

namespace crokinole {

/// A point in a game: 0 is the start, and n is just after the nth turn that was played.
using NodeId = std::size_t;
inline constexpr NodeId kRoot = 0;

/// Every turn played in a game, variations included. Turns never change once added, so a copy
/// shares them and is cheap enough to hand to another thread.
class GameTree {
 public:
  GameTree(const Format& format, const Match& start);

  /// The new turn becomes the way forward from `parent`.
  NodeId add(NodeId parent, const Turn& turn);

  /// Makes `node` the way forward from each point before it.
  void prefer(NodeId node);
  /// Frees the memory of the turns before `node`, for an owner that has stored them elsewhere and
  /// will not read them again. Their numbers and links stay.
  void forget_before(NodeId node);
  [[nodiscard]] bool remembers(NodeId node) const {
    return node == kRoot || links_[node].state != links_[kRoot].state;
  }

  [[nodiscard]] const Format& format() const { return format_; }
  [[nodiscard]] std::size_t size() const { return links_.size(); }
  [[nodiscard]] const Match& match(NodeId node) const { return links_[node].state->match; }
  /// These three are not for the root.
  [[nodiscard]] const Turn& turn(NodeId node) const { return links_[node].state->turn; }
  [[nodiscard]] NodeId parent(NodeId node) const { return links_[node].parent; }
  [[nodiscard]] const Match& before(NodeId node) const { return match(parent(node)); }

  [[nodiscard]] std::vector<NodeId> children(NodeId node) const;
  [[nodiscard]] std::optional<NodeId> next(NodeId node) const;
  /// Whether any line has been played to the game's end.
  [[nodiscard]] bool has_an_end() const { return has_an_end_; }
  /// Where going forward from `node` ends.
  [[nodiscard]] NodeId end_of_line(NodeId node) const;
  /// The turns that lead to `node`, in the order played.
  [[nodiscard]] std::vector<NodeId> line_to(NodeId node) const;

  bool operator==(const GameTree& other) const;

 private:
  struct State {
    Turn turn;
    Match match;
  };
  /// As the root is nobody's child, kRoot stands for "none" in the last three.
  struct Link {
    std::shared_ptr<const State> state;
    NodeId parent = kRoot;
    NodeId next = kRoot;
    NodeId youngest_child = kRoot;
    NodeId older_sibling = kRoot;
  };

  Format format_;
  std::vector<Link> links_;
  bool has_an_end_ = false;
};

}  // namespace crokinole
