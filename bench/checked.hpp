// A benchmark cannot go on without what it asked for.
#pragma once

#include <ledge/base/result.hpp>

#include <stdexcept>

namespace bench {

/// The value, or else the error is thrown.
template <class Value>
Value checked(ledge::Result<Value> result) {
    if (!result) throw std::runtime_error(result.error().text());
    return *std::move(result);
}

} // namespace bench
