// What the files of `ledge check` share.
#pragma once

#include "common.hpp"

#include <ledge/check/check.hpp>

namespace ledge::app {

/// One line of JSON.
[[nodiscard]] std::string check_as_json(const std::string& map, const CheckReport& report);

/// The verdict and what was found, for a person to read. The problems are not in it.
[[nodiscard]] std::string check_as_text(const std::string& map, const CheckReport& report,
                                        bool explore);

/// A line for each, as a compiler would write them.
[[nodiscard]] std::string problems_as_text(const CheckReport& report);

} // namespace ledge::app
