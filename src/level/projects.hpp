// Worlds and projects, each parsed once however many of its maps are loaded.
#pragma once

#include "level/reading/siblings.hpp"

#include <ledge/level/level.hpp>

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace ledge::detail {

/// A project whose maps are found by name in constant time.
class IndexedProject {
public:
    explicit IndexedProject(Project project);

    [[nodiscard]] const Project& project() const { return project_; }

    /// As `Project::find`.
    [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;

    /// By the first of the map's names that means no other.
    [[nodiscard]] MapAddress address_of(std::size_t index) const;

    /// Any number of threads may call it.
    [[nodiscard]] Result<Map> load(std::size_t index, const LoadOptions& options) const;

    /// What `read` gave the first time that it was asked for that map. Any thread may call it.
    [[nodiscard]] Sibling sibling(std::size_t index, const std::function<Sibling()>& read) const;

private:
    Project project_;
    std::unordered_map<std::string, std::size_t> exact_;
    std::unordered_map<std::string, std::size_t> folded_;
    mutable std::mutex reading_; // A document counts its lines as they are asked for.
    mutable std::mutex consulting_;
    mutable std::map<std::size_t, Sibling> siblings_;
};

/// A level shares these with all that are loaded from it, on any threads.
class Projects {
public:
    /// A lone map is not kept, since nothing more is loaded from its file.
    [[nodiscard]] Result<std::shared_ptr<const IndexedProject>> open(const std::string& path,
                                                                     const LoadOptions& options);

private:
    std::mutex opening_;
    std::map<std::string, std::shared_ptr<const IndexedProject>> known_;
};

} // namespace ledge::detail
