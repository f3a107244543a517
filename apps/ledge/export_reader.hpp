// Shows a loader the files as an exported page will have them, and keeps what it reads.
#pragma once

#include <ledge/map/files.hpp>

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ledge::app {

class ExportReader final : public FileReader {
public:
    /// Relative paths start from the folder `base` of `source`.
    ExportReader(const FileReader& source, std::string base);

    void start_from(std::string base) { base_ = std::move(base); }

    /// A stand-in for an absolute path, which names none of its folders but reads the same file.
    [[nodiscard]] std::string hide(const std::string& path);

    /// From now on, wherever a file's text has a path that starts in the folder of one of these or
    /// above it, the text has a stand-in instead.
    void hide_folders_of(const std::set<std::string>& paths);

    /// A copy that has read nothing.
    [[nodiscard]] ExportReader unread() const;

    /// By the paths that they were asked for by.
    [[nodiscard]] const std::map<std::string, std::string>& files() const { return files_; }
    /// Those that were asked for and are no stand-ins, whether a file was there or not.
    [[nodiscard]] const std::set<std::string>& absolute_paths() const { return absolute_; }

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t max_bytes) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;

private:
    [[nodiscard]] std::string real_path(const std::string& path) const;
    void rewrite(std::string& text) const;

    const FileReader* source_;
    std::string base_;
    std::map<std::string, std::string, std::less<>> stand_ins_;  // By a folder's own name.
    std::map<std::string, std::string, std::less<>> real_names_; // By its stand-in.
    /// What to replace in text, with a folder before those above it.
    std::map<std::string, std::string, std::greater<>> hidden_;
    mutable std::map<std::string, std::string> files_;
    mutable std::set<std::string> absolute_;
};

} // namespace ledge::app
