// The player's own art is shown at any size. Resampling it once for the size at hand keeps it
// smooth, and lets every renderer copy it pixel for pixel.
#pragma once

#include "player/shared/layout.hpp"

#include <ledge/draw/quad.hpp>

namespace ledge::player {

/// Each new pixel is a weighted mean of the old ones around it. Clear pixels lend no colour.
[[nodiscard]] Image resampled(const Image& image, Size size);

class ScalablePicture {
public:
    /// Takes over a picture, whose present pixels are the original.
    ScalablePicture(PictureId id, const Pictures& pictures) : id_(id), original_(pictures[id]) {}

    [[nodiscard]] PictureId id() const { return id_; }
    [[nodiscard]] const Image& original() const { return *original_; }

    /// Does nothing if it has that size already.
    void resize(Size size, Pictures& pictures) const;

private:
    PictureId id_;
    std::shared_ptr<const Image> original_;
};

} // namespace ledge::player
