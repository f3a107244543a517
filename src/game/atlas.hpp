// The levels that a game has loaded, as they were before anyone played in them.
#pragma once

#include <ledge/level/level.hpp>

#include <map>
#include <mutex>
#include <vector>

namespace ledge::detail {

/// All copies of a game share one, on any threads.
class Atlas {
public:
    explicit Atlas(Level first);

    /// Loads it the first time. Null if that failed. It lasts as long as the atlas.
    [[nodiscard]] const Level* level(const MapAddress& address);

    [[nodiscard]] std::vector<Diagnostic> errors() const;

private:
    const Level first_;
    mutable std::mutex loading_;
    std::map<MapAddress, Result<Level>> others_;
};

} // namespace ledge::detail
