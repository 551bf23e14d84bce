#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace crokinole {

/// A short list with no heap. Only the items in use are initialised or copied, which matters when
/// a search makes a million positions a second.
template <typename Item, std::size_t Capacity>
class InlineVector {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  InlineVector() {}  // NOLINT(modernize-use-equals-default): "= default" would zero the storage
  InlineVector(std::initializer_list<Item> items) {
    for (const Item& item : items) push_back(item);
  }
  InlineVector(const InlineVector& other) { *this = other; }
  InlineVector& operator=(const InlineVector& other) {
    if (this == &other) return *this;
    size_ = other.size_;
    std::copy(other.begin(), other.end(), begin());
    return *this;
  }

  void push_back(const Item& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  /// A new last item, to be filled in where it lies. That is quicker than `push_back` for one whose
  /// fields differ in width, which the processor is slow to copy just after they are written.
  Item& grow() {
    assert(size_ < Capacity);
    return items_[size_++];
  }
  void erase(std::size_t index) {
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
  }
  void clear() { size_ = 0; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Item& operator[](std::size_t index) { return items_[index]; }
  [[nodiscard]] const Item& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] Item& back() { return items_[size_ - 1]; }
  [[nodiscard]] const Item& back() const { return items_[size_ - 1]; }
  [[nodiscard]] Item* begin() { return items_.data(); }
  [[nodiscard]] Item* end() { return items_.data() + size_; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }

  bool operator==(const InlineVector& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::size_t size_ = 0;
  std::array<Item, Capacity> items_;
};

}  // namespace crokinole
