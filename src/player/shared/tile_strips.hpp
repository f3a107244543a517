// A browser's canvas charges for each call as much as for thousands of pixels. This joins tiles
// that lie side by side into one picture, which is kept for as long as it is seen.
#pragma once

#include <ledge/draw/quad.hpp>

#include <cstdint>
#include <map>
#include <span>

namespace ledge::player {

class TileStrips {
public:
    /// Leaves fewer quads, which give the same picture. `pictures` is always the same set.
    void join(std::vector<Quad>& quads, Pictures& pictures);

private:
    struct Strip {
        PictureId picture = PictureId::plain;
        std::weak_ptr<const Image> source;
        std::int64_t last_frame = 0;
    };

    /// Nothing if there is no room for another.
    [[nodiscard]] std::optional<PictureId> picture_of(std::span<const Quad> tiles,
                                                      Pictures& pictures);

    std::map<std::vector<double>, Strip> strips_; // By their tiles' picture, sources and flips.
    std::vector<double> key_;
    std::int64_t frame_ = 0;
};

} // namespace ledge::player
