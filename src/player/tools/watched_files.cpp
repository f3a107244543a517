#include "player/tools/watched_files.hpp"

#include "map/native_path.hpp"

#include <utility>

namespace ledge::player {

WatchedFiles::Stamp WatchedFiles::stamp_of(const std::string& path) {
    const std::filesystem::path native(detail::native_path(path));
    // Both give one fixed value for a file that is not there.
    std::error_code ignored;
    return {std::filesystem::last_write_time(native, ignored),
            std::filesystem::file_size(native, ignored)};
}

Result<std::string> WatchedFiles::read(const std::string& path, std::size_t max_bytes) const {
    // Before it is read, so that a save in between is not missed.
    if (!stamps_.contains(path)) stamps_[path] = stamp_of(path);
    return files_->read(path, max_bytes);
}

bool WatchedFiles::poll() {
    bool changing = false;
    for (auto& [path, stamp] : stamps_) {
        const Stamp now = stamp_of(path);
        changing = std::exchange(stamp, now) != now || changing;
    }
    return std::exchange(changed_, changing) && !changing;
}

void WatchedFiles::overlook(const std::string& path) {
    stamps_[path] = stamp_of(path);
}

} // namespace ledge::player
