#include "game/tree.hpp"

#include <algorithm>

namespace crokinole {

GameTree::GameTree(const Format& format, const Match& start)
    : format_(format), links_{{std::make_shared<const State>(State{{}, start})}} {}

NodeId GameTree::add(NodeId parent, const Turn& turn) {
  const NodeId node = size();
  const Match after = after_shot(format_, match(parent).standing, turn.ruling.next);
  links_.push_back({.state = std::make_shared<const State>(State{turn, after}),
                    .parent = parent,
                    .older_sibling = links_[parent].youngest_child});
  links_[parent].youngest_child = links_[parent].next = node;
  has_an_end_ = has_an_end_ || after.standing.over;
  return node;
}

void GameTree::prefer(NodeId node) {
  for (; node != kRoot; node = parent(node)) links_[parent(node)].next = node;
}

void GameTree::forget_before(NodeId node) {
  const std::shared_ptr<const State>& blank = links_[kRoot].state;
  for (; node > 1 && links_[node - 1].state != blank; --node) links_[node - 1].state = blank;
}

std::vector<NodeId> GameTree::children(NodeId node) const {
  std::vector<NodeId> found;
  for (NodeId child = links_[node].youngest_child; child != kRoot;
       child = links_[child].older_sibling)
    found.push_back(child);
  std::ranges::reverse(found);
  return found;
}

std::optional<NodeId> GameTree::next(NodeId node) const {
  return links_[node].next == kRoot ? std::nullopt : std::optional(links_[node].next);
}

NodeId GameTree::end_of_line(NodeId node) const {
  while (links_[node].next != kRoot) node = links_[node].next;
  return node;
}

std::vector<NodeId> GameTree::line_to(NodeId node) const {
  std::vector<NodeId> line;
  for (; node != kRoot; node = parent(node)) line.push_back(node);
  std::ranges::reverse(line);
  return line;
}

bool GameTree::operator==(const GameTree& other) const {
  return format_ == other.format_ &&
         std::ranges::equal(links_, other.links_, [](const Link& a, const Link& b) {
           return a.parent == b.parent && a.state->turn == b.state->turn &&
                  a.state->match == b.state->match;
         });
}

}  // namespace crokinole
