// Backdrops are mostly clear above and hidden below, and a phone pays for each pixel that it draws.
// This cuts them down to the rows that show.
#pragma once

#include <ledge/draw/quad.hpp>

#include <cstdint>
#include <map>
#include <span>

namespace ledge::player {

class OverdrawTrimmer {
public:
    /// Quads that give the same picture, with sources as `visible_part` cuts them. They last until
    /// the next call.
    [[nodiscard]] std::span<const Quad> trim(std::span<const Quad> quads, const Pictures& pictures,
                                             const Viewport& viewport);

private:
    enum class Row : std::uint8_t { clear, mixed, opaque };

    struct KnownRows {
        std::weak_ptr<const Image> image;
        std::vector<Row> rows;
    };

    /// The part of a screen's row that what is in front has covered.
    struct Cover {
        double left = 0;
        double right = 0;
    };

    [[nodiscard]] std::span<const Row> rows_of(PictureId id, const Pictures& pictures);
    /// `on_screen` is as high as `scale` screen rows for each of the source's.
    void add_rows(const Quad& quad, std::span<const Row> rows, const Box& on_screen, int scale,
                  int screen_width);

    std::map<PictureId, KnownRows> known_;
    std::vector<Cover> covers_;
    std::vector<Quad> trimmed_;
};

} // namespace ledge::player
