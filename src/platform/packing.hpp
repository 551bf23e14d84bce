#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

namespace crokinole {

// Turns plain data into bytes and back, to cross to a thread or a worker of the same build. It is
// not a file format, and trusts its input. Nothing that is packed may hold a pointer.

using Bytes = std::string;

/// How many members a struct has, for one that cannot be copied bit by bit. A struct says so with
/// `static constexpr std::size_t kMembers`, or by specialising this. A wrong count does not
/// compile.
template <typename Struct>
inline constexpr std::size_t kMembersOf = Struct::kMembers;

namespace packing {

template <typename Struct>
auto members(Struct& value) {
  constexpr std::size_t kCount = kMembersOf<std::remove_const_t<Struct>>;
  if constexpr (kCount == 1) {
    auto& [a] = value;
    return std::tie(a);
  } else if constexpr (kCount == 2) {
    auto& [a, b] = value;
    return std::tie(a, b);
  } else if constexpr (kCount == 3) {
    auto& [a, b, c] = value;
    return std::tie(a, b, c);
  } else if constexpr (kCount == 4) {
    auto& [a, b, c, d] = value;
    return std::tie(a, b, c, d);
  } else if constexpr (kCount == 5) {
    auto& [a, b, c, d, e] = value;
    return std::tie(a, b, c, d, e);
  } else if constexpr (kCount == 6) {
    auto& [a, b, c, d, e, f] = value;
    return std::tie(a, b, c, d, e, f);
  } else {
    auto& [a, b, c, d, e, f, g] = value;
    return std::tie(a, b, c, d, e, f, g);
  }
}

template <typename Value>
concept List = requires(Value list) { list.push_back(list.back()); };

template <typename Value>
void put(const Value& value, Bytes& bytes) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (List<Value>) {
    put(value.size(), bytes);
    for (const auto& item : value) put(item, bytes);
  } else {
    std::apply([&](const auto&... member) { (put(member, bytes), ...); }, members(value));
  }
}

template <typename Value>
void take(Value& value, std::string_view& bytes) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
  } else if constexpr (List<Value>) {
    std::size_t count = 0;
    for (take(count, bytes); count > 0; --count) {
      value.push_back({});
      take(value.back(), bytes);
    }
  } else {
    std::apply([&](auto&... member) { (take(member, bytes), ...); }, members(value));
  }
}

}  // namespace packing

template <typename Value>
Bytes pack(const Value& value) {
  Bytes bytes;
  packing::put(value, bytes);
  return bytes;
}

template <typename Value>
Value unpack(std::string_view bytes) {
  Value value{};
  packing::take(value, bytes);
  return value;
}

}  // namespace crokinole
