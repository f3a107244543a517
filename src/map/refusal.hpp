// Inside the readers a fault unwinds as an exception. The entry points turn it into a Result.
#pragma once

#include <ledge/base/result.hpp>

#include <string>

namespace ledge::detail {

struct Refusal {
    Diagnostic why;
    bool placed = false; ///< The message already names its layer, tileset or object.
};

[[noreturn]] inline void refuse(const std::string& file, int line, const std::string& message) {
    throw Refusal{{file, line, message}};
}

/// Runs `read`. If it refuses, the message gains `place()`: a line alone is little help in a file
/// that is all one line.
template <class Place, class Read>
decltype(auto) within(const Place& place, const Read& read) {
    try {
        return read();
    } catch (Refusal& refusal) {
        if (!refusal.placed) refusal.why.message = place() + ": " + refusal.why.message;
        refusal.placed = true;
        throw;
    }
}

} // namespace ledge::detail
