// What the player shows, in the forms that page/core.d.ts declares.
#pragma once

#include "player/shared/overdraw.hpp"
#include "player/shared/player.hpp"

#include <map>
#include <string>
#include <vector>

namespace ledge::web {

[[nodiscard]] std::string game_json(const Game& game);
[[nodiscard]] std::string controls_json();
/// `density` is the screen's pixels to a CSS pixel.
[[nodiscard]] std::string hud_json(player::Player& player, double density);

/// Writes a frame's level as numbers, for page/painter.js.
class FrameWriter {
public:
    /// They last until the next call.
    const double* write(const player::Frame& frame, const Pictures& pictures);

private:
    struct Known {
        std::shared_ptr<const Image> image;
        int version = 0;
    };

    void add(auto... numbers) { (numbers_.push_back(static_cast<double>(numbers)), ...); }

    player::OverdrawTrimmer trimmer_;
    std::vector<double> numbers_;
    std::map<PictureId, Known> known_;
};

} // namespace ledge::web
