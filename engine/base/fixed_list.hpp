// A list with a fixed capacity and no allocation, for a fight's trivially copyable state.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace rollscope {

template <class Item, std::size_t Capacity>
class FixedList {
public:
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    Item* begin() { return items_.data(); }
    Item* end() { return items_.data() + size_; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

    Item& operator[](std::size_t i) { return items_[i]; }
    const Item& operator[](std::size_t i) const { return items_[i]; }

    void clear() { size_ = 0; }

    Item& push_back(const Item& item) {
        assert(!full());
        return items_[size_++] = item;
    }

    // Keeps the order of the others.
    void erase(Item* item) {
        std::move(item + 1, end(), item);
        --size_;
    }

    bool operator==(const FixedList& other) const { return std::ranges::equal(*this, other); }

private:
    std::uint32_t size_ = 0;
    std::array<Item, Capacity> items_{};
};

} // namespace rollscope
