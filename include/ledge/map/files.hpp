// Every byte that Ledge reads comes through a FileReader. Pass your own to load from an archive
// or an asset pack, or a MemoryFiles to load from memory.
//
// Paths are UTF-8 with forward slashes. Ledge removes "." and "folder/.." before it asks.
#pragma once

#include <ledge/base/result.hpp>

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ledge {

class FileReader {
public:
    virtual ~FileReader() = default;

    /// The whole file. One longer than `max_bytes` is an error, and should not be read at all.
    [[nodiscard]] virtual Result<std::string> read(const std::string& path,
                                                   std::size_t max_bytes) const = 0;

    /// The names of the files and folders directly in a folder; "" is the current one. Optional:
    /// without it, wrong letter case is not mended and project files and patterns find nothing.
    [[nodiscard]] virtual std::vector<std::string> list(const std::string& /*folder*/) const {
        return {};
    }

    /// Expires with this reader, so that a level that outlives it gives an error, and no crash.
    [[nodiscard]] std::weak_ptr<const void> lifetime() const { return life_.token; }

private:
    // A copy of a reader has a life of its own.
    struct Life {
        Life() = default;
        Life(const Life& /*other*/) {}
        // NOLINTNEXTLINE(*-unhandled-self-assignment, cert-oop54-cpp): it changes nothing
        Life& operator=(const Life& /*other*/) { return *this; }
        ~Life() = default;

        std::shared_ptr<const void> token = std::make_shared<char>();
    };

    Life life_;
};

/// The default. It opens regular files only, so a map cannot make it wait on a pipe or a device.
class DiskFiles final : public FileReader {
public:
    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t max_bytes) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
};

/// Files held in memory: `MemoryFiles files{{"a.tmx", text}, {"art/t.png", bytes}}`.
class MemoryFiles final : public FileReader {
public:
    MemoryFiles() = default;
    MemoryFiles(std::initializer_list<std::pair<std::string, std::string>> files);

    /// Adds a file, or replaces the one at that path.
    void add(const std::string& path, std::string bytes);

    [[nodiscard]] Result<std::string> read(const std::string& path,
                                           std::size_t max_bytes) const override;
    [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;

private:
    std::map<std::string, std::string> files_;
};

} // namespace ledge
