// Files are written whole or not at all.
#pragma once

#include <ledge/base/result.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace ledge::app {

/// An error if `path` is a file that is marked read-only.
[[nodiscard]] std::optional<Diagnostic> refuse_read_only(const std::string& path);

/// Writes beside `path`, then renames. On an error, what was at `path` is untouched.
[[nodiscard]] std::optional<Diagnostic> write_file(const std::string& path, std::string_view bytes);

} // namespace ledge::app
