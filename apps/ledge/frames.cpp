#include "frames.hpp"

#include "map/native_path.hpp"
#include "map/text.hpp"
#include "player/shared/player.hpp"
#include "write_file.hpp"

#include <ledge/draw/raster.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace ledge::app {
namespace {

constexpr int frames_a_second = 30;
constexpr int most_frames = 99'999; // Their numbers have five digits.

bool is_frame_name(std::string_view name) {
    return name.size() == 9 && name.ends_with(".png") && !name.starts_with("00000") &&
           std::ranges::all_of(name.substr(0, 5), detail::is_digit);
}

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

std::vector<std::string> frames_in(const std::string& folder) {
    std::vector<std::string> paths;
    if (folder.empty()) return paths;
    for (const std::string& name : DiskFiles().list(folder)) {
        if (is_frame_name(name)) paths.push_back(fmt::format("{}/{}", folder, name));
    }
    std::ranges::sort(paths);
    return paths;
}

std::optional<Diagnostic> write_frames(const Replay& replay, const Game& start, std::int64_t ticks,
                                       const FileReader& files, const std::string& folder) {
    // A second follows the exit.
    const double seconds = static_cast<double>(ticks) / start.level().settings().tick_rate + 1;
    if (seconds * frames_a_second >= most_frames) {
        return Diagnostic{
            folder, 0,
            fmt::format("--frames writes at most {} frames, and this run needs {:.0f}", most_frames,
                        seconds * frames_a_second)};
    }
    Result<player::Player> player = player::Player::make(start, files);
    if (!player) return player.error();
    const player::Size size = frame_size(start.level().settings().camera);
    player->set_bare();
    player->resize(size);
    // If this fails, so does the first picture, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(detail::native_path(folder), ignored);

    const Game& game = player->game();
    int after_exit = frames_a_second;
    std::string path;
    for (int number = 1; replay.next_input(game) || (game.finished() && after_exit-- > 0);
         ++number) {
        for (int due = player->advance(1.0 / frames_a_second); due > 0; --due) {
            const std::optional<GameInput> input = replay.next_input(game);
            if (input || game.finished()) player->tick(input.value_or(GameInput{}));
        }
        path = fmt::format("{}/{:05}.png", folder, number);
        const Result<std::string> png = encode_png(picture_of(*player, size));
        if (!png) return Diagnostic{path, 0, png.error().message};
        if (std::optional<Diagnostic> problem = write_file(path, *png)) return problem;
    }
    // Those of an earlier, longer run would be taken for the rest of this one.
    for (const std::string& old : frames_in(folder)) {
        std::error_code error;
        if (old > path) std::filesystem::remove(detail::native_path(old), error);
        if (error) return Diagnostic{old, 0, "cannot remove this old frame: " + error.message()};
    }
    return std::nullopt;
}

} // namespace ledge::app
