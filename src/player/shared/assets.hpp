// The contents of assets/ are compiled in, so the program needs no files beside it.
#pragma once

#include <ledge/image/image.hpp>
#include <ledge/map/files.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace ledge::player {

/// Paths start below assets/: "classic/classic.tmx".
[[nodiscard]] MemoryFiles asset_files();

/// The built-in level that `ledge play` opens when it is given no map.
inline constexpr std::string_view default_level = "islands";

/// The path among the asset files of the built-in level with this name, if there is one.
[[nodiscard]] std::optional<std::string> built_in_level(std::string_view name);

/// Reads and decodes a picture. An error names the path.
[[nodiscard]] Result<Image> read_image(const FileReader& files, const std::string& path);

} // namespace ledge::player
