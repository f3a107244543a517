#include "player/shared/assets.hpp"

#include <ledge/map/load.hpp>

namespace ledge::player {

std::optional<std::string> built_in_level(std::string_view name) {
    if (name == "classic") return "classic/classic.tmx";
    if (name == "hills") return "hills/hills.tmx";
    if (name == "islands") return "islands/islands.tmx";
    if (name == "mine") return "mine/mine.world";
    return std::nullopt;
}

Result<Image> read_image(const FileReader& files, const std::string& path) {
    const Result<std::string> bytes = files.read(path, LoadLimits{}.file_bytes);
    if (!bytes) return bytes.error();
    Result<Image> image = decode_image(*bytes);
    if (!image) return Diagnostic{path, 0, image.error().message};
    return image;
}

} // namespace ledge::player
