// A map's images, decoded once each: at once those that the map shows, and others if play or the
// game ever brings them into view.
#pragma once

#include "draw/lazy_image.hpp"

#include <ledge/draw/quad.hpp>
#include <ledge/map/map.hpp>

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace ledge::detail {

class MapPictures {
public:
    MapPictures(const Map& map, Pictures& pictures, int max_side);

    /// The placeholder if the image is missing or unreadable.
    [[nodiscard]] PictureId find(const ImageFile& file) const;

    /// Shows `source` of `file`, or else the placeholder stretched to the same size.
    [[nodiscard]] Quad quad(const ImageFile* file, const Box& source,
                            const Placement& placement) const;

    /// One step of an image layer's pattern, from (0, 0). A tiny image that repeats comes already
    /// repeated, so that a screen of it takes few quads.
    [[nodiscard]] Quad pattern(const MapLayer& layer, std::size_t index) const;

    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    /// The encoded bytes, and the transparent colour.
    using Key = std::pair<const std::string*, std::uint32_t>;
    struct Entry {
        PictureId id = PictureId::placeholder;
        std::shared_ptr<const std::string> bytes; // Keeps the key's address from being reused.
        std::shared_ptr<const LazyImage> image;
    };

    [[nodiscard]] static Key key_of(const ImageFile& file);
    void add(const Map& map, const ImageFile& file, bool shown, Pictures& pictures);
    void add_pattern(const MapLayer& layer, std::size_t index, Pictures& pictures);

    std::map<Key, Entry> entries_;
    std::map<std::size_t, Quad> patterns_;
    Box placeholder_;
    int max_side_;
    /// How many have been decoded. The pictures may outlive this.
    std::shared_ptr<std::atomic<std::uint64_t>> pixels_;
    std::vector<Diagnostic> warnings_;
};

} // namespace ledge::detail
