// The files that make a page an app, which a phone installs and plays with no network.
#pragma once

#include "player/shared/player.hpp"
#include "web/bundle.hpp"

#include <array>

namespace ledge::app {

/// In the order of writing. The worker is last: when it changes, browsers fetch the others.
inline constexpr std::array<const char*, 5> app_file_names{
    "index.html", "icon-192.png", "icon-512.png", "manifest.webmanifest", "worker.js"};

/// The character at its spawn.
[[nodiscard]] Image icon_of(player::Player player);

/// Their contents, in that order.
[[nodiscard]] Result<std::vector<std::string>>
app_files(const web::Bundle& bundle, const std::string& name, const Image& icon);

/// An error if the folder has files of those names that are not from an earlier export.
[[nodiscard]] std::optional<Diagnostic> refuse_other_site(const std::string& folder);

} // namespace ledge::app
