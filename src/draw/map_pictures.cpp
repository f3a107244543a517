#include "draw/map_pictures.hpp"

#include "draw/pixels.hpp"
#include "image/image_size.hpp"

#include <array>
#include <set>

namespace ledge::detail {
namespace {

/// A few small files can each unpack to a gigabyte, so the sum is bounded too.
constexpr std::uint64_t most_pixels = 1 << 29;

constexpr double least_pattern_side = 64;

Result<Image> decode(const ImageFile& file, int max_side, std::atomic<std::uint64_t>& pixels) {
    const ImageSize size = image_size(*file.bytes).value_or(ImageSize{});
    const auto more = static_cast<std::uint64_t>(size.width) * size.height;
    if (std::max(size.width, size.height) <= max_side && pixels + more > most_pixels)
        return Diagnostic{.message = "the map's images take over 2 GB in all"};
    Result<Image> image = decode_image(*file.bytes, max_side);
    if (!image) return image;
    if (file.transparent) image->clear_where(*file.transparent);
    pixels += more;
    return image;
}

/// Finds the images that a map's visible layers draw from.
class ShownImages {
public:
    explicit ShownImages(const Map& map) : map_(map) {
        for (const MapLayer& layer : map.layers) {
            if (layer.look.visible) add(layer);
        }
    }

    [[nodiscard]] const std::vector<const ImageFile*>& files() const { return files_; }

private:
    void add(const MapLayer& layer) {
        if (layer.image) files_.push_back(&*layer.image);
        layer.cells.for_each([&](int /*column*/, int /*row*/, Gid gid) { add(gid); });
        for (const LooseTile& tile : layer.loose_tiles) add(tile.gid);
        for (const MapObject& object : layer.objects) {
            if (!object.visible) continue;
            add(object.gid);
            const auto index =
                static_cast<std::size_t>(object.picture ? object.picture->tileset : -1);
            if (index >= map_.tilesets.size()) continue;
            if (const auto& image = map_.tilesets[index].image) files_.push_back(&*image);
        }
    }

    void add(Gid gid) {
        Gid& recent = recent_[gid % recent_.size()];
        if (std::exchange(recent, gid) == gid || !seen_.insert(gid).second) return;
        const TileRef tile = map_.tile(gid);
        if (tile) files_.push_back(tile.picture.image);
        if (!tile.tile) return;
        for (const TileFrame& frame : tile.tile->animation) {
            if (const auto picture = tile.tileset->picture(frame.tile))
                files_.push_back(picture->image);
        }
    }

    const Map& map_;
    std::array<Gid, 1024> recent_{}; // Spares nearly every cell a look in the set.
    std::set<Gid> seen_;
    std::vector<const ImageFile*> files_;
};

} // namespace

MapPictures::MapPictures(const Map& map, Pictures& pictures, int max_side)
    : placeholder_(box_of(*pictures[PictureId::placeholder])), max_side_(max_side),
      pixels_(std::make_shared<std::atomic<std::uint64_t>>()) {
    const ShownImages images(map);
    std::set<Key> shown;
    for (const ImageFile* file : images.files()) shown.insert(key_of(*file));
    const auto add_any = [&](const std::optional<ImageFile>& file) {
        if (file) add(map, *file, shown.contains(key_of(*file)), pictures);
    };
    for (const Tileset& tileset : map.tilesets) {
        add_any(tileset.image);
        for (const TileInfo& tile : tileset.tiles) add_any(tile.image);
    }
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const MapLayer& layer = map.layers[index];
        add_any(layer.image);
        add_pattern(layer, index, pictures);
    }
}

MapPictures::Key MapPictures::key_of(const ImageFile& file) {
    if (!file.transparent) return {file.bytes.get(), 0};
    const auto [r, g, b, a] = *file.transparent;
    return {file.bytes.get(), ((256U + r) * 256 + g) * 256 + b};
}

void MapPictures::add(const Map& map, const ImageFile& file, bool shown, Pictures& pictures) {
    if (!file.bytes) return;
    const auto [entry, is_new] = entries_.try_emplace(key_of(file), Entry{.bytes = file.bytes});
    if (!is_new) return;

    std::shared_ptr<const LazyImage>& kept = entry->second.image;
    if (!shown) {
        kept = std::make_shared<LazyImage>([file, max_side = max_side_, pixels = pixels_] {
            Result<Image> image = decode(file, max_side, *pixels);
            return image ? std::make_shared<const Image>(*std::move(image)) : nullptr;
        });
    } else if (Result<Image> image = decode(file, max_side_, *pixels_)) {
        kept = std::make_shared<LazyImage>(*std::move(image));
    } else {
        const bool embedded = file.path.empty();
        warnings_.push_back({embedded ? map.file : file.path, 0,
                             (embedded ? "an embedded image: " : "") + image.error().message +
                                 "; a placeholder is drawn"});
        return;
    }
    entry->second.id = static_cast<PictureId>(pictures.size());
    pictures.images_.push_back(kept);
}

void MapPictures::add_pattern(const MapLayer& layer, std::size_t index, Pictures& pictures) {
    if (!layer.image) return;
    const Box& source = layer.image_source;
    const Box shown{0, 0, layer.image_size.x, layer.image_size.y};
    // Not `find`, which would decode the image of a hidden layer.
    const auto entry = entries_.find(key_of(*layer.image));
    const PictureId id = entry == entries_.end() ? PictureId::placeholder : entry->second.id;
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

    const auto copies = [](double length, bool repeats) {
        return repeats ? clamp_to_int(least_pattern_side / length, 1, 64) : 1;
    };
    const int across = copies(source.w, layer.repeat_x);
    const int down = copies(source.h, layer.repeat_y);
    if (across * down == 1 || !layer.look.visible) return;
    const auto image = pictures[id];
    if (source != box_of(*image)) return;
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
    const bool decoded =
        found != entries_.end() && found->second.image && found->second.image->get();
    return decoded ? found->second.id : PictureId::placeholder;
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
