// The rooms that a game has loaded, as they were before anyone played in them.
#pragma once

#include <ledge/level/level.hpp>

#include <list>
#include <map>
#include <mutex>
#include <vector>

namespace ledge::detail {

struct AtlasRoom {
    Level level;
    /// With its file from the first room's folder, so that it is the same wherever the game lies.
    MapAddress name;
    std::uint64_t key = 0;           ///< Of that name. It is odd.
    std::optional<Box> reach_beyond; ///< Around the paths of its lifts that leave it.
};

/// All copies of a game share one, on any threads.
class Atlas {
public:
    explicit Atlas(Level first);

    [[nodiscard]] const AtlasRoom& first() const { return *first_; }

    /// Loads it the first time. Null if that failed. It lasts as long as the atlas.
    [[nodiscard]] const AtlasRoom* room(const MapAddress& address);
    /// The same by its AtlasRoom::name. A failure is no error of the game's.
    [[nodiscard]] Result<const AtlasRoom*> room_named(const MapAddress& name);

    /// The first gives the level its origin.
    [[nodiscard]] Level joined(const std::vector<const AtlasRoom*>& rooms);

    [[nodiscard]] std::vector<Diagnostic> errors() const;

private:
    const AtlasRoom* add(Level level);
    Result<const AtlasRoom*> find(const MapAddress& address);

    std::string folder_;
    mutable std::mutex loading_;
    std::list<AtlasRoom> rooms_;
    std::map<MapAddress, const AtlasRoom*> known_;
    std::map<MapAddress, Diagnostic> errors_;
    const AtlasRoom* first_;
    std::mutex joining_;
    std::list<std::pair<std::vector<const AtlasRoom*>, Level>> joined_; // The latest first.
};

} // namespace ledge::detail
