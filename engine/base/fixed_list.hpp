// A list with a fixed capacity and no allocation, for a fight's state.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

namespace rollscope {

// Making or copying a large one costs only the items in use.
template <class Item, std::size_t Capacity>
class FixedList {
    static_assert(std::is_trivially_destructible_v<Item>);
    static constexpr bool small = sizeof(Item) * Capacity <= 64;

public:
    FixedList()
        requires small
        : items_{} {}
    FixedList()
        requires(!small)
    {} // NOLINT(modernize-use-equals-default): leaves the items unmade

    FixedList(const FixedList&)
        requires small
    = default;
    FixedList(const FixedList& other)
        requires(!small)
    {
        copy(other);
    }

    FixedList& operator=(const FixedList&)
        requires small
    = default;
    FixedList& operator=(const FixedList& other)
        requires(!small)
    {
        if (this != &other) copy(other);
        return *this;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    Item* begin() { return items_; }
    Item* end() { return items_ + size_; }
    const Item* begin() const { return items_; }
    const Item* end() const { return items_ + size_; }

    Item& operator[](std::size_t i) { return items_[i]; }
    const Item& operator[](std::size_t i) const { return items_[i]; }

    void clear() { size_ = 0; }

    Item& push_back(const Item& item) {
        assert(!full());
        return *std::construct_at(items_ + size_++, item);
    }

    // Into a list that is sorted by `key_of`, after the items with the same key.
    void insert_sorted(Item item, const auto& key_of) {
        const auto key = key_of(item);
        Item* at = &push_back(item);
        for (; at != begin() && key < key_of(at[-1]); --at) *at = at[-1];
        *at = item;
    }

    // Items with the same key keep their order.
    FixedList sorted_by(const auto& key_of) const {
        if (size_ < 2) return *this;
        FixedList sorted;
        for (const Item& item : *this) sorted.insert_sorted(item, key_of);
        return sorted;
    }

    FixedList filtered(const auto& keep) const {
        FixedList kept;
        for (const Item& item : *this)
            if (keep(item)) kept.push_back(item);
        return kept;
    }

    // Keeps the order of the others.
    void erase(Item* item) {
        std::move(item + 1, end(), item);
        --size_;
    }

    bool operator==(const FixedList& other) const { return std::ranges::equal(*this, other); }

private:
    void copy(const FixedList& other) {
        size_ = other.size_;
        std::uninitialized_copy(other.begin(), other.end(), items_);
    }

    std::uint32_t size_ = 0;
    union {
        // NOLINTNEXTLINE(modernize-avoid-c-arrays, readability-identifier-naming)
        Item items_[Capacity]; // a std::array would make them all
    };
};

} // namespace rollscope
