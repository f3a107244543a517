// What one load shares among its readers: files, warnings, and how much of each limit is spent.
#pragma once

#include "map/cell_data.hpp"
#include "map/document.hpp"
#include "map/finder.hpp"

#include <ledge/map/load.hpp>

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

namespace ledge::detail {

class Session {
public:
    /// `path` is the file that was asked for.
    Session(const LoadOptions& options, const std::string& path);

    [[nodiscard]] const LoadOptions& options() const { return options_; }
    [[nodiscard]] const LoadLimits& limits() const { return options_.limits; }
    [[nodiscard]] Finder& finder() { return finder_; }
    [[nodiscard]] CellDecoder& decoder() { return decoder_; }

    /// Parses exactly this file, or refuses.
    [[nodiscard]] std::shared_ptr<const Document> open(const std::string& path);
    /// Counts a file that an earlier load parsed as one that this load read.
    void adopt(const Document& document);
    /// The file that `reference` names. Refuses if it is missing.
    [[nodiscard]] const Document& follow(const Value& reference, const char* what);
    /// The same for one that a map can do without: null, and a warning that ends in `effect`.
    [[nodiscard]] const Document* follow_if_there(const Value& reference, const char* what,
                                                  const char* effect);
    /// The image that `reference` names, with its true size, or else the declared one.
    [[nodiscard]] ImageFile image(const Value& reference, int width, int height);
    [[nodiscard]] ImageFile embedded_image(const Value& place, std::string_view base64, int width,
                                           int height);
    /// Looks for the file that `reference` names. Warns if it is found somewhere else.
    [[nodiscard]] Finder::Found find(const Value& reference, const char* what);

    void warn(const Value& place, const std::string& message, const std::string& code = "") {
        warn({place.file(), place.line(), message, code});
    }
    void warn(Diagnostic warning);
    /// Nothing if it is unset, and with a warning if it is no colour.
    [[nodiscard]] std::optional<Color> color(const Value& value);

    /// The index of the value's text among `words`, as an enum. If unset 0, and if unknown 0 with a
    /// warning.
    template <class Enum>
    [[nodiscard]] Enum choice(const Value& value, std::initializer_list<std::string_view> words) {
        return static_cast<Enum>(index_of(value, words));
    }

    /// Each of these refuses when its total passes the limit.
    void spend_cells(const Value& place, TileArea area);
    void spend_objects(const Value& place, std::size_t count);
    void spend_parts(const Value& place, std::size_t count); ///< Layers and tilesets.
    void spend_map(const Value& place);
    /// For memory that is out of proportion to the text that asks for it: what is inherited.
    void spend_copied(const std::string& file, int line, std::size_t bytes);
    void check_depth(const Value& place, int depth) const;

    [[nodiscard]] std::vector<Diagnostic> take_warnings();
    [[nodiscard]] std::vector<std::string> take_files() { return std::move(files_); }

private:
    std::size_t index_of(const Value& value, std::initializer_list<std::string_view> words);
    void note_file(const std::string& path);
    void measure(const Value& place, ImageFile& image) const;

    const LoadOptions& options_;
    DiskFiles disk_;
    Finder finder_;
    std::string folder_;
    CellDecoder decoder_;

    // Both by the path that was expected, and by where the file was found.
    std::map<std::string, std::shared_ptr<const Document>> documents_;
    std::map<std::string, ImageFile> images_;

    std::vector<std::string> files_;
    std::set<std::string> noted_;
    std::vector<Diagnostic> warnings_;
    std::size_t warnings_left_out_ = 0;

    std::uint64_t cells_ = 0;
    std::uint64_t chunks_ = 0;
    std::size_t objects_ = 0;
    std::size_t parts_ = 0;
    std::size_t maps_ = 0;
    std::size_t copied_ = 0;
};

/// The path that `reference` names, from the folder of the file that it is written in.
[[nodiscard]] std::string path_of(const Value& reference);

} // namespace ledge::detail
