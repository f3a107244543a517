// Draws a level as play has left it, with the rooms around it.
#pragma once

#include <ledge/draw/scene.hpp>
#include <ledge/level/rooms.hpp>

#include <map>

namespace ledge::c {

class LevelQuads {
public:
    /// `rooms` is null for a level on its own. Each quad's source lies within its picture. They
    /// last until the next call.
    [[nodiscard]] std::span<const Quad> of(const Level& level, const Rooms* rooms, const Box& view,
                                           std::int64_t tick);

    [[nodiscard]] const Pictures& pictures() const { return pictures_; }

private:
    /// In `room_`, in the room's own pixels. `loaded` is that room as it was loaded.
    void draw_room(const Level& level, std::size_t index, const Level& loaded, Viewport viewport,
                   double seconds);

    Pictures pictures_;
    std::map<MapAddress, Scene> scenes_;
    std::vector<ObjectChange> changes_;
    std::vector<Quad> room_;
    std::vector<Quad> quads_;
};

} // namespace ledge::c
