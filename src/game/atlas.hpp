// The levels that a game has loaded, as they were before anyone played in them.
#pragma once

#include <ledge/level/level.hpp>
#include <ledge/route/paths.hpp>

#include <functional>
#include <map>
#include <mutex>
#include <variant>
#include <vector>

namespace ledge::detail {

using AnyPaths = std::variant<std::monostate, PlatformerPaths, TopDownPaths>;

/// All copies of a game share one, on any threads.
class Atlas {
public:
    explicit Atlas(Level first);

    /// Loads it the first time. Null if that failed. It lasts as long as the atlas.
    [[nodiscard]] const Level* level(const MapAddress& address);

    /// A chaser's paths, which `make` finds the first time.
    [[nodiscard]] const AnyPaths& paths(const LevelObject& chaser,
                                        const std::function<AnyPaths()>& make);

    [[nodiscard]] std::vector<Diagnostic> errors() const;

private:
    const Level first_;
    mutable std::mutex loading_;
    std::map<MapAddress, Result<Level>> others_;
    std::mutex finding_;
    std::map<const LevelObject*, AnyPaths> paths_;
};

} // namespace ledge::detail
