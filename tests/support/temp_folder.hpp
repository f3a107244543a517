// A folder for one test's files. Tests that need no disk use ledge::MemoryFiles instead.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <string_view>

namespace ledge::test {

inline std::filesystem::path from_utf8(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

/// The whole file, or nothing if it cannot be read.
inline std::string read_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(from_utf8(path), std::ios::binary).rdbuf();
    return bytes.str();
}

/// A new, empty folder, removed with all in it at the end of the scope.
class TempFolder {
public:
    TempFolder() {
        std::random_device random;
        do {
            root_ = std::filesystem::temp_directory_path() / ("ledge-" + std::to_string(random()));
        } while (!std::filesystem::create_directory(root_));
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }

    /// The full UTF-8 path of the folder, or of something in it.
    [[nodiscard]] std::string path(const std::string& relative = "") const {
        const auto text =
            (relative.empty() ? root_ : root_ / from_utf8(relative)).generic_u8string();
        return {text.begin(), text.end()};
    }

    /// Writes a file, making its folders, and returns its full path.
    // NOLINTNEXTLINE(modernize-use-nodiscard): many callers want only the file.
    std::string write(const std::string& relative, std::string_view bytes) const {
        const std::filesystem::path file = root_ / from_utf8(relative);
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return path(relative);
    }

private:
    std::filesystem::path root_;
};

} // namespace ledge::test
