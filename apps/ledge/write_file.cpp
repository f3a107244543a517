#include "write_file.hpp"

#include "map/native_path.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <system_error>

namespace ledge::app {
namespace {

namespace fs = std::filesystem;

std::error_code write_through(const fs::path& path, const char* mode, std::string_view bytes) {
#ifdef _WIN32
    std::FILE* file = _wfopen(path.c_str(), fs::path(mode).c_str());
#else
    std::FILE* file = std::fopen(path.c_str(), mode);
#endif
    if (!file) return {errno, std::generic_category()};
    int error = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() ? 0 : errno;
    if (std::fclose(file) != 0 && error == 0) error = errno;
    return {error, std::generic_category()};
}

std::error_code replace(fs::path target, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    // Renaming over a pipe or a device would remove it.
    if (fs::exists(old) && !fs::is_regular_file(old)) return write_through(target, "wb", bytes);
    // A link stays, and what it leads to is replaced.
    if (const fs::path real = fs::canonical(target, ignored); !real.empty()) target = real;

    const fs::path draft =
        target.parent_path() / (".ledge-" + std::to_string(std::random_device{}()));
    std::error_code error = write_through(draft, "wbx", bytes);
    if (error == std::errc::file_exists) return error;
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

} // namespace

std::optional<Diagnostic> refuse_read_only(const std::string& path) {
    // Renaming asks only the folder's leave, and an administrator needs none, so look at the bits.
    constexpr fs::perms writing =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code ignored;
    const fs::file_status status = fs::status(detail::native_path(path), ignored);
    if (!fs::is_regular_file(status) || (status.permissions() & writing) != fs::perms::none)
        return std::nullopt;
    return Diagnostic{path, 0, "this file is read-only; name another file to write"};
}

std::optional<Diagnostic> write_file(const std::string& path, std::string_view bytes) {
    if (auto refusal = refuse_read_only(path)) return refusal;
    const std::error_code error = replace(detail::native_path(path), bytes);
    if (!error) return std::nullopt;
    return Diagnostic{path, 0, "cannot write it: " + error.message()};
}

} // namespace ledge::app
