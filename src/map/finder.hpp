// Finds the files that a map names, also where the path was only right on its author's computer.
#pragma once

#include <ledge/map/files.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledge::detail {

class Finder {
public:
    Finder(const FileReader& files, std::size_t max_bytes) : files_(files), max_bytes_(max_bytes) {}

    struct Found {
        std::string path;                 ///< Where it is or, if it is missing, was expected.
        std::optional<std::string> bytes; ///< Nothing if it is missing.
        std::string cause;                ///< Why it is missing.
    };

    /// Reads `expected`. Failing that, tries other letter case, and then the last few parts of
    /// the path in each of `folders`. Refuses a file that is there but is too large or unreadable.
    [[nodiscard]] Found find(const std::string& expected, const std::vector<std::string>& folders);

    /// Reads exactly this path, or refuses.
    [[nodiscard]] std::string read(const std::string& path) const;

    /// Sorted, so that no result depends on the order of a disk's folders.
    [[nodiscard]] const std::vector<std::string>& list(const std::string& folder) {
        return listing(folder).names;
    }

private:
    struct Listing {
        std::vector<std::string> names;
        std::map<std::string, std::string> by_folded_name;
    };

    const Listing& listing(const std::string& folder);
    [[nodiscard]] Result<std::string> try_read(const std::string& path) const;
    /// The path as the folders spell it, if each part of it exists in some letter case.
    [[nodiscard]] std::optional<std::string> respell(const std::string& path);

    const FileReader& files_;
    std::size_t max_bytes_;
    std::map<std::string, Listing> listings_;
};

} // namespace ledge::detail
