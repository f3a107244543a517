// What is clear in the other maps of a world or a project, for a map that leaves it unclear.
#pragma once

#include <ledge/level/settings.hpp>
#include <ledge/map/load.hpp>

#include <optional>
#include <string>
#include <vector>

namespace ledge::detail {

class IndexedProject;

struct Sibling {
    std::string name;
    std::optional<View> view; ///< If its names and roles leave little doubt.
    std::vector<std::string>
        ground;                     ///< The layers that are surely that, though nothing marks them.
    std::vector<std::string> files; ///< That it was read from.
};

/// Reads them when a detector first asks.
class Siblings {
public:
    /// A map on its own has none.
    Siblings() = default;
    Siblings(std::shared_ptr<const IndexedProject> project, std::size_t own, LoadOptions options);

    /// A few of the first in the project. Only the table of roles is taken from the settings, so
    /// that a rule for one map changes no guess in another.
    [[nodiscard]] const std::vector<Sibling>& read(const Settings& settings);
    /// Empty if no detector has asked.
    [[nodiscard]] const std::vector<Sibling>& consulted() const { return read_; }

private:
    std::shared_ptr<const IndexedProject> project_; // Null once they are read.
    std::size_t own_ = 0;
    LoadOptions options_;
    std::vector<Sibling> read_;
};

} // namespace ledge::detail
