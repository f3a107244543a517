// Notes every file that is asked for, there or not, and tells when one has been saved.
#pragma once

#include <ledge/map/files.hpp>

#include <cstdint>
#include <filesystem>
#include <map>

namespace ledge::player {

/// For one thread.
class WatchedFiles final : public FileReader {
public:
    /// `files` must outlive it.
    explicit WatchedFiles(const FileReader& files) : files_(&files) {}

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t max_bytes) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override {
        return files_->list(folder);
    }

    /// Looks at the disk. True, once, when files have changed and have then been left alone from
    /// one call to the next: an editor may save in several steps.
    [[nodiscard]] bool poll();

    /// Takes the file as it now is for no change.
    void overlook(const std::string& path);

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };

    [[nodiscard]] static Stamp stamp_of(const std::string& path);

    const FileReader* files_;
    mutable std::map<std::string, Stamp> stamps_;
    bool changed_ = false;
};

} // namespace ledge::player
