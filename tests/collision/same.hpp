// Whether two answers are the same to the bit.
#pragma once

#include <ledge/collision/motion.hpp>

#include <algorithm>

namespace ledge::test {

inline bool is_same(const Motion& a, const Motion& b) {
    return a.box == b.box && a.unspent == b.unspent && a.floor == b.floor && a.wall == b.wall &&
           a.ceiling == b.ceiling && a.embedded == b.embedded &&
           std::ranges::equal(a.contacts, b.contacts);
}

inline bool is_same(const RayHit& a, const RayHit& b) {
    return a.hit == b.hit && a.embedded == b.embedded && a.point == b.point &&
           a.contact == b.contact;
}

} // namespace ledge::test
