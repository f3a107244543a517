#include "frames.hpp"

#include "player/player.hpp"
#include "write_file.hpp"

#include <ledge/draw/raster.hpp>

#include <fmt/core.h>

#include <filesystem>

namespace ledge::app {
namespace {

constexpr int frames_a_second = 30;

player::Size frame_size(const CameraSettings& camera) {
    if (camera.width > 0)
        return {camera.width,
                camera.height > 0 ? camera.height : std::max(camera.width * 9 / 16, 1)};
    if (camera.height > 0) return {camera.height * 16 / 9, camera.height};
    return {640, 360};
}

Image picture_of(player::Player& player, player::Size size) {
    const player::Frame& frame = player.frame();
    Image image(frame.viewport.width, frame.viewport.height, frame.background);
    rasterise(frame.level, player.pictures(), frame.viewport, image);
    if (player::Size{image.width(), image.height()} != size) image = player::resampled(image, size);
    rasterise(frame.controls, player.pictures(), {{}, size.width, size.height}, image);
    return image;
}

} // namespace

std::optional<Diagnostic> write_frames(const Replay& replay, const Game& start,
                                       const FileReader& files, const std::string& folder) {
    Result<player::Player> player = player::Player::make(start, files);
    if (!player) return player.error();
    const player::Size size = frame_size(start.level().settings().camera);
    player->set_bare();
    player->resize(size);
    // If this fails, so does the first picture, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(std::u8string(folder.begin(), folder.end()), ignored);

    const Game& game = player->game();
    int after_exit = frames_a_second;
    for (int number = 1; replay.next_input(game) || (game.finished() && after_exit-- > 0);
         ++number) {
        for (int due = player->advance(1.0 / frames_a_second); due > 0; --due) {
            const std::optional<GameInput> input = replay.next_input(game);
            if (input || game.finished()) player->tick(input.value_or(GameInput{}));
        }
        const std::string path = fmt::format("{}/{:05}.png", folder, number);
        const Result<std::string> png = encode_png(picture_of(*player, size));
        if (!png) return Diagnostic{path, 0, png.error().message};
        if (std::optional<Diagnostic> problem = write_file(path, *png)) return problem;
    }
    return std::nullopt;
}

} // namespace ledge::app
