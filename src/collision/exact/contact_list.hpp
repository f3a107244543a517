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
};

} // namespace ledge::detail
