#include "map/session.hpp"

#include "image/image_size.hpp"
#include "map/paths.hpp"
#include "map/text.hpp"
#include "map/tile_grid_builder.hpp"

#include <algorithm>
#include <utility>

namespace ledge::detail {

std::string path_of(const Value& reference) {
    return join_path(folder_of(reference.file()), reference.text());
}

Session::Session(const LoadOptions& options, const std::string& path)
    : options_(options), finder_(options.files ? *options.files : disk_, options.limits.file_bytes),
      folder_(folder_of(path)) {}

void Session::note_file(const std::string& path) {
    if (noted_.insert(path).second) files_.push_back(path);
}

void Session::adopt(const Document& document) {
    note_file(document.path());
    for (const Diagnostic& warning : document.warnings()) warn(warning);
}

std::shared_ptr<const Document> Session::open(const std::string& path) {
    auto& document = documents_[path];
    if (!document) document = std::make_shared<Document>(path, finder_.read(path), limits());
    adopt(*document);
    return document;
}

Finder::Found Session::find(const Value& reference, const char* what) {
    const std::string expected = path_of(reference);
    const std::string folder = folder_of(reference.file());
    std::vector<std::string> folders{folder, folder_};
    // An author's C:/game/art/t.png is most likely ../art/t.png from maps/.
    if (is_absolute(reference.text())) folders.push_back(join_path(folder, ".."));
    Finder::Found found = finder_.find(expected, folders);
    if (!found.bytes) return found;
    note_file(found.path);
    if (found.path != expected) {
        const bool only_case = fold_case(found.path) == fold_case(expected);
        warn(reference,
             what + (" " + quote(reference.text())) +
                 (only_case ? " has the wrong letter case" : " is not there") + "; using " +
                 quote(found.path),
             "misplaced_file");
    }
    return found;
}

const Document& Session::follow(const Value& reference, const char* what) {
    if (const Document* document = follow_if_there(reference, what, nullptr)) return *document;
    reference.refuse(what + (" " + quote(path_of(reference))) + " is missing");
}

const Document* Session::follow_if_there(const Value& reference, const char* what,
                                         const char* effect) {
    const auto [entry, is_new] = documents_.try_emplace(path_of(reference));
    if (!is_new) return entry->second.get();
    Finder::Found found = find(reference, what);
    if (!found.bytes) {
        const std::string fault =
            what + (" " + quote(found.path)) + " is missing (" + found.cause + ")";
        if (!effect) reference.refuse(fault);
        warn(reference, fault + "; " + effect, "missing_file");
        return nullptr;
    }
    auto& document = documents_[found.path];
    if (!document)
        document = std::make_shared<Document>(found.path, std::move(*found.bytes), limits());
    adopt(*document);
    entry->second = document;
    return document.get();
}

void Session::measure(const Value& place, ImageFile& image) const {
    const auto size = image_size(*image.bytes);
    if (!size) return;
    if (std::max(size->width, size->height) > limits().image_side)
        place.refuse((image.path.empty() ? "the embedded image" : "image " + quote(image.path)) +
                     " is " + std::to_string(size->width) + " by " + std::to_string(size->height) +
                     ", " + over_limit(static_cast<std::size_t>(limits().image_side), "px a side"));
    image.width = size->width;
    image.height = size->height;
}

ImageFile Session::image(const Value& reference, int width, int height) {
    constexpr std::string_view marker = ";base64,";
    const std::string_view text = reference.text();
    if (const std::size_t at = text.find(marker);
        text.starts_with("data:") && at != std::string_view::npos)
        return embedded_image(reference, text.substr(at + marker.size()), width, height);

    const auto [entry, is_new] = images_.try_emplace(path_of(reference));
    if (is_new) entry->second.path = entry->first;
    if (is_new && options_.read_images) {
        Finder::Found found = find(reference, "image");
        ImageFile& known = images_[found.path];
        if (!found.bytes) {
            warn(reference,
                 "image " + quote(found.path) + " is missing (" + found.cause +
                     "); a placeholder is drawn",
                 "missing_picture");
        } else if (!known.bytes) {
            known = {found.path, std::make_shared<std::string>(std::move(*found.bytes))};
            measure(reference, known);
        }
        entry->second = known;
    }
    ImageFile image = entry->second;
    if (image.width == 0 && width > 0 && height > 0) {
        image.width = width;
        image.height = height;
    }
    return image;
}

ImageFile Session::embedded_image(const Value& place, std::string_view base64, int width,
                                  int height) {
    ImageFile image{"", std::make_shared<std::string>(decode_base64(place, base64)),
                    std::max(width, 0), std::max(height, 0)};
    measure(place, image);
    return image;
}

void Session::warn(Diagnostic warning) {
    constexpr std::size_t most = 100;
    if (std::ranges::find(warnings_, warning) != warnings_.end()) return;
    if (warnings_.size() < most)
        warnings_.push_back(std::move(warning));
    else
        ++warnings_left_out_;
}

std::vector<Diagnostic> Session::take_warnings() {
    if (warnings_left_out_ > 0)
        warnings_.push_back({files_.front(), 0,
                             std::to_string(warnings_left_out_) + " more warnings are left out"});
    return std::move(warnings_);
}

std::optional<Color> Session::color(const Value& value) {
    if (value.text().empty()) return std::nullopt;
    const auto parsed = parse_color(value.text());
    if (!parsed)
        warn(value, quote(value.key()) + " is " + quote(value.text()) +
                        ", which is no colour; it is ignored");
    return parsed;
}

std::size_t Session::index_of(const Value& value, std::initializer_list<std::string_view> words) {
    if (value.text().empty()) return 0;
    const auto found = std::ranges::find(words, value.text());
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    warn(value, quote(value.key()) + " has the unknown value " + quote(value.text()) + "; using " +
                    quote(*words.begin()));
    return 0;
}

void Session::spend_cells(const Value& place, TileArea area) {
    cells_ += static_cast<std::uint64_t>(area.columns) * static_cast<std::uint64_t>(area.rows);
    if (cells_ > limits().cells)
        place.refuse(std::to_string(area.columns) + " by " + std::to_string(area.rows) +
                     " cells take the map " + over_limit(limits().cells, "cells"));
    if (std::min(area.column, area.row) <= -TileGrid::max_index ||
        std::max(area.column + area.columns, area.row + area.rows) > TileGrid::max_index)
        place.refuse("cells lie more than " + std::to_string(TileGrid::max_index) +
                     " cells from the origin");
    // Thin or scattered areas take a whole chunk for a few cells.
    chunks_ += TileGridBuilder::chunks_under(area);
    if (chunks_ > 4096 + limits().cells / (sizeof(TileGrid::ChunkCells) / sizeof(Gid) / 2))
        place.refuse("the cells are so scattered that their memory is " +
                     over_limit(limits().cells, "cells"));
}

void Session::spend_objects(const Value& place, std::size_t count) {
    objects_ += count;
    if (objects_ > limits().objects)
        place.refuse("the map is " + over_limit(limits().objects, "objects"));
}

void Session::spend_parts(const Value& place, std::size_t count) {
    parts_ += count;
    if (parts_ > limits().layers)
        place.refuse("the map is " + over_limit(limits().layers, "layers and tilesets"));
}

void Session::spend_map(const Value& place) {
    if (++maps_ > limits().maps)
        place.refuse("the project is " + over_limit(limits().maps, "maps"));
}

void Session::spend_copied(const std::string& file, int line, std::size_t bytes) {
    copied_ += bytes;
    if (copied_ > limits().file_bytes)
        refuse(file, line,
               "what is copied from templates, tilesets and classes is " +
                   over_limit(limits().file_bytes, "bytes"));
}

void Session::check_depth(const Value& place, int depth) const {
    if (depth > limits().depth)
        place.refuse("the nesting is " +
                     over_limit(static_cast<std::size_t>(limits().depth), "levels"));
}

} // namespace ledge::detail
