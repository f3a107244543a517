// What the files of `ledge check` share.
#pragma once

#include "common.hpp"

#include <ledge/check/check.hpp>

#include <functional>

namespace ledge::app {

/// A setting with which a route has been found.
struct Remedy {
    std::string set;  ///< As `--set` takes it.
    std::string text; ///< "with a jump of 61 px".
};

/// For `no_route`, the least changes to the character or the view. For `no_exit`, the edges that
/// can be reached. It gives up once `spent` says that all of the time has gone.
[[nodiscard]] std::vector<Remedy> find_remedies(const MapFlags& source, const Level& level,
                                                Verdict verdict, const CheckOptions& budget,
                                                const std::function<double()>& spent);

/// All that is said of one map.
struct CheckResult {
    std::string map;
    const Level* level = nullptr;
    CheckReport report;
    std::vector<Remedy> remedies;
    bool explored = false;
    int least_margin = 0; ///< That was asked for.
};

/// One line of JSON.
[[nodiscard]] std::string check_as_json(const CheckResult& result);

/// The verdict and what was found, for a person to read. The problems are not in it.
[[nodiscard]] std::string check_as_text(const CheckResult& result);

/// A line for each, as a compiler would write them.
[[nodiscard]] std::string problems_as_text(const CheckReport& report);

} // namespace ledge::app
