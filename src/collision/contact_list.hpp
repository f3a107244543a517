// Writes to a `Contacts`, which users can only read.
#pragma once

#include <ledge/collision/motion.hpp>

#include <memory>

namespace ledge::detail {

struct ContactList {
    /// Does nothing when full.
    static void add(Contacts& to, const Contact& contact) {
        if (to.size_ < Contacts::capacity) std::construct_at(to.items_ + to.size_++, contact);
    }

    /// Makes it this one contact, or none, without a branch.
    static void set(Contacts& to, const Contact& contact, bool present) {
        std::construct_at(to.items_ + 0, contact);
        to.size_ = present ? 1 : 0;
    }

    /// Quicker than assigning, which copies the unused places too.
    static void copy(Contacts& to, const Contacts& from) {
        std::construct_at(to.items_ + 0, from.empty() ? Contact{} : from[0]);
        for (std::size_t i = 1; i < from.size(); ++i) std::construct_at(to.items_ + i, from[i]);
        to.size_ = from.size_;
    }
};

} // namespace ledge::detail
