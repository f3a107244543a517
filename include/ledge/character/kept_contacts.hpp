// A character's record of its last tick's contacts. It is not for use on its own.
#pragma once

#include <ledge/collision/motion.hpp>

#include <array>
#include <span>

namespace ledge::detail {

/// Far smaller than `Contacts`, since it is copied with every snapshot.
class KeptContacts {
public:
    [[nodiscard]] std::span<const Contact> all() const { return {items_.data(), size_}; }

    void clear() { size_ = 0; }

    /// Leaves out a face that it has already. When full, it replaces the last.
    void add(const Contact& contact) {
        for (const Contact& kept : all())
            if (kept.part == contact.part && kept.normal == contact.normal) return;
        if (size_ < items_.size()) ++size_;
        items_[size_ - 1] = contact;
    }

    void visit_state(Archive& archive);

private:
    std::array<Contact, 3> items_;
    std::size_t size_ = 0;
};

} // namespace ledge::detail
