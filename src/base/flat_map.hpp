// A hash table from 64-bit keys, for state that is copied often: assigning one to another reuses
// its memory. Entries keep the order of adding and are never erased.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace ledge::detail {

template <class Value>
class FlatMap {
public:
    struct Entry {
        std::uint64_t key;
        Value value;
    };

    [[nodiscard]] const Value* find(std::uint64_t key) const {
        const std::uint32_t number = slots_.empty() ? 0 : slots_[slot_of(key)];
        return number == 0 ? nullptr : &entries_[number - 1].value;
    }

    /// Adds a default value if there is none. That may move the other values.
    Value& operator[](std::uint64_t key) {
        if (find(key) == nullptr) {
            if (2 * entries_.size() >= slots_.size()) grow();
            entries_.push_back({key, Value{}});
            slots_[slot_of(key)] = static_cast<std::uint32_t>(entries_.size());
        }
        return entries_[slots_[slot_of(key)] - 1].value;
    }

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
        const std::size_t mask = slots_.size() - 1;
        const std::uint64_t mixed = (key ^ (key >> 29U)) * 0x9e37'79b9'7f4a'7c15U;
        std::size_t slot = static_cast<std::size_t>(mixed >> 32U) & mask;
        while (slots_[slot] != 0 && entries_[slots_[slot] - 1].key != key) slot = (slot + 1) & mask;
        return slot;
    }

    void grow() {
        slots_.assign(std::max<std::size_t>(4, 2 * slots_.size()), 0);
        std::uint32_t number = 0;
        for (const Entry& entry : entries_) slots_[slot_of(entry.key)] = ++number;
    }

    std::vector<std::uint32_t> slots_; // An entry's index plus one, or 0 if free.
    std::vector<Entry> entries_;
};

} // namespace ledge::detail
