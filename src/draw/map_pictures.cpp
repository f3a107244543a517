#include "draw/map_pictures.hpp"

#include "draw/pixels.hpp"

namespace ledge::detail {
namespace {

/// A few small files can each unpack to a gigabyte, so the sum is bounded too.
constexpr double most_pixels = 1 << 29;

constexpr double least_pattern_side = 64;

} // namespace

MapPictures::MapPictures(const Map& map, Pictures& pictures, int max_side)
    : placeholder_(box_of(*pictures[PictureId::placeholder])) {
    for (const Tileset& tileset : map.tilesets) {
        if (tileset.image) add(map, *tileset.image, pictures, max_side);
        for (const TileInfo& tile : tileset.tiles) {
            if (tile.image) add(map, *tile.image, pictures, max_side);
        }
    }
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const MapLayer& layer = map.layers[index];
        if (!layer.image) continue;
        add(map, *layer.image, pictures, max_side);
        add_pattern(layer, index, pictures);
    }
}

MapPictures::Key MapPictures::key_of(const ImageFile& file) {
    if (!file.transparent) return {file.bytes.get(), 0};
    const auto [r, g, b, a] = *file.transparent;
    return {file.bytes.get(), ((256U + r) * 256 + g) * 256 + b};
}

void MapPictures::add(const Map& map, const ImageFile& file, Pictures& pictures, int max_side) {
    if (!file.bytes) return;
    const auto [entry, is_new] = entries_.try_emplace(key_of(file), Entry{.bytes = file.bytes});
    if (!is_new) return;

    const bool fits = pixels_ + static_cast<double>(file.width) * file.height <= most_pixels;
    Result<Image> image = fits ? decode_image(*file.bytes, max_side)
                               : Diagnostic{.message = "the map's images take over 2 GB in all"};
    if (!image) {
        const bool embedded = file.path.empty();
        warnings_.push_back({embedded ? map.file : file.path, 0,
                             (embedded ? "an embedded image: " : "") + image.error().message +
                                 "; a placeholder is drawn"});
        return;
    }
    if (file.transparent) image->clear_where(*file.transparent);
    pixels_ += static_cast<double>(image->pixels().size());
    entry->second.id = pictures.add(*std::move(image));
}

void MapPictures::add_pattern(const MapLayer& layer, std::size_t index, Pictures& pictures) {
    if (!layer.image) return;
    const Box& source = layer.image_source;
    const Box shown{0, 0, layer.image_size.x, layer.image_size.y};
    const PictureId id = find(*layer.image);
    if (id == PictureId::placeholder) {
        const auto side = [](double length, bool repeats) {
            return length <= 0 || repeats ? std::max(length, least_pattern_side) : length;
        };
        // An image layer with no image at all is simply empty.
        if (layer.image->path.empty() && !layer.image->bytes) return;
        patterns_[index] = picture_quad(
            id, placeholder_, {0, 0, side(shown.w, layer.repeat_x), side(shown.h, layer.repeat_y)});
        return;
    }
    patterns_[index] = picture_quad(id, source, shown);

    const auto image = pictures[id];
    const auto copies = [](double length, bool repeats) {
        return repeats ? clamp_to_int(least_pattern_side / length, 1, 64) : 1;
    };
    const int across = copies(source.w, layer.repeat_x);
    const int down = copies(source.h, layer.repeat_y);
    if (across * down == 1 || source != box_of(*image)) return;
    Image repeated(image->width() * across, image->height() * down);
    for (int y = 0; y < repeated.height(); ++y) {
        for (int x = 0; x < repeated.width(); ++x) {
            repeated.at(x, y) = image->at(x % image->width(), y % image->height());
        }
    }
    const Box whole = box_of(repeated);
    patterns_[index] = picture_quad(pictures.add(std::move(repeated)), whole,
                                    {0, 0, shown.w * across, shown.h * down});
}

PictureId MapPictures::find(const ImageFile& file) const {
    const auto found = entries_.find(key_of(file));
    return found == entries_.end() ? PictureId::placeholder : found->second.id;
}

Quad MapPictures::quad(const ImageFile* file, const Box& source, const Placement& placement) const {
    const PictureId id = file ? find(*file) : PictureId::placeholder;
    if (id != PictureId::placeholder) return {id, source, placement};
    Quad stand_in = picture_quad(id, placeholder_, {0, 0, source.w, source.h});
    stand_in.placement = placement.apply(stand_in.placement);
    return stand_in;
}

Quad MapPictures::pattern(const MapLayer& layer, std::size_t index) const {
    const auto found = patterns_.find(index);
    return found != patterns_.end() && layer.image ? found->second : box_quad({}, clear_color);
}

} // namespace ledge::detail
