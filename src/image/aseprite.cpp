// The first frame of an Aseprite file, which Tiled and LDtk both accept as a tileset's image.
// Visible image layers are laid over each other with their opacity and their cels' z-index. Every
// blend mode counts as normal, and tile-map layers are refused.
#include "image/codecs.hpp"
#include "image/compose.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

namespace ledge::detail {
namespace {

/// Little-endian fields. Past the end they read as zero, and the reader stays failed.
class Fields {
public:
    explicit Fields(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        failed_ = failed_ || count > rest_.size();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t word() { return static_cast<std::uint16_t>(number(2)); }
    std::int16_t signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return number(4); }

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool failed() const { return failed_; }

private:
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        unsigned shift = 0;
        for (const char c : take(size)) {
            value |= std::uint32_t{static_cast<std::uint8_t>(c)} << shift;
            shift += 8;
        }
        return value;
    }

    std::string_view rest_;
    bool failed_ = false;
};

struct SpriteLayer {
    int depth = 0;
    bool visible = true;
    bool background = false;
    std::uint8_t opacity = 255;
};

struct Cel {
    std::size_t layer = 0;
    int x = 0;
    int y = 0;
    std::uint8_t opacity = 255;
    int type = 0;
    int z_index = 0; ///< How many layers later it is drawn than its own.
    std::string_view data;
};

struct Document {
    int width = 0;
    int height = 0;
    std::size_t pixel_bytes = 0;
    bool layers_have_opacity = false;
    std::uint8_t clear_index = 0;
    bool has_new_palette = false;
    std::array<Color, 256> palette{};
    std::vector<SpriteLayer> layers;
    std::vector<bool> visible_at_depth;
    std::vector<Cel> cels;
};

void read_layer(Fields& in, Document& document) {
    const unsigned flags = in.word();
    in.take(2);
    SpriteLayer layer{.depth = in.word(), .background = (flags & 8U) != 0};
    in.take(6);
    const std::uint8_t opacity = in.byte();
    if (document.layers_have_opacity) layer.opacity = opacity;
    // Bit 0 is "visible", and bit 6 marks a reference layer, which is not part of the picture.
    auto& groups = document.visible_at_depth;
    groups.resize(std::min(groups.size(), static_cast<std::size_t>(layer.depth)));
    layer.visible = (flags & 65U) == 1 && (groups.empty() || groups.back());
    groups.push_back(layer.visible);
    document.layers.push_back(layer);
}

void read_cel(Fields& in, Document& document) {
    Cel cel{in.word(), in.signed_word(), in.signed_word(), in.byte(), in.word(), in.signed_word()};
    in.take(5);
    cel.data = in.rest();
    document.cels.push_back(cel);
}

void read_palette(Fields& in, Document& document) {
    document.has_new_palette = true;
    in.take(4);
    const std::uint32_t first = in.dword();
    const std::uint32_t last = std::min(in.dword(), 255U);
    in.take(8);
    for (std::uint32_t i = first; i <= last; ++i) {
        const bool named = (in.word() & 1U) != 0;
        document.palette[i] = {in.byte(), in.byte(), in.byte(), in.byte()};
        if (named) in.take(in.word());
    }
}

void read_old_palette(Fields& in, Document& document) {
    if (document.has_new_palette) return;
    std::size_t index = 0;
    for (int packets = in.word(); packets > 0 && !in.failed(); --packets) {
        index += in.byte();
        const int count = in.byte();
        for (int i = 0; i < (count == 0 ? 256 : count); ++i, ++index) {
            document.palette[index % 256] = {in.byte(), in.byte(), in.byte()};
        }
    }
}

std::optional<Document> read_document(std::string_view bytes) {
    Fields file(bytes);
    Fields header(file.take(128));
    Document document;
    header.take(8);
    document.width = header.word();
    document.height = header.word();
    const std::size_t bits = header.word();
    if (bits != 8 && bits != 16 && bits != 32) return std::nullopt;
    document.pixel_bytes = bits / 8;
    document.layers_have_opacity = (header.dword() & 1U) != 0;
    header.take(10);
    document.clear_index = header.byte();

    Fields frame(file.take(std::size_t{file.dword()} - 4));
    frame.take(12);
    while (!frame.rest().empty() && !frame.failed()) {
        Fields chunk(frame.take(std::size_t{frame.dword()} - 4));
        switch (chunk.word()) {
        case 0x0004: read_old_palette(chunk, document); break;
        case 0x2004: read_layer(chunk, document); break;
        case 0x2005: read_cel(chunk, document); break;
        case 0x2019: read_palette(chunk, document); break;
        default: break;
        }
        if (chunk.failed()) return std::nullopt;
    }
    if (file.failed() || frame.failed()) return std::nullopt;
    return document;
}

Color read_pixel(Fields& in, const Document& document, const SpriteLayer& layer) {
    const std::uint8_t first = in.byte();
    if (document.pixel_bytes == 4) return {first, in.byte(), in.byte(), in.byte()};
    if (document.pixel_bytes == 2) return {first, first, first, in.byte()};
    if (first == document.clear_index && !layer.background) return clear_color;
    return document.palette[first];
}

bool paint(const Cel& cel, const Document& document, int max_side, Image& image) {
    Fields in(cel.data);
    const int width = in.word();
    const int height = in.word();
    if (width > max_side || height > max_side) return false;
    const std::size_t size =
        static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * document.pixel_bytes;
    std::string inflated;
    if (cel.type == 2) {
        // No deflate stream grows more than 1,032 times.
        if (size / 1032 > in.rest().size()) return false;
        inflated.resize(size);
        if (!inflate_exactly(in.rest(), inflated)) return false;
        in = Fields(inflated);
    }
    if (in.rest().size() < size) return false;

    const SpriteLayer& layer = document.layers[cel.layer];
    const std::uint8_t opacity = times(cel.opacity, layer.opacity);
    for (int y = cel.y; y < cel.y + height; ++y) {
        for (int x = cel.x; x < cel.x + width; ++x) {
            Color color = read_pixel(in, document, layer);
            if (x < 0 || y < 0 || x >= image.width() || y >= image.height()) continue;
            color.a = times(color.a, opacity);
            image.at(x, y) = over(color, image.at(x, y));
        }
    }
    return true;
}

} // namespace

bool is_aseprite(std::string_view bytes) {
    // A JPEG has a length where this format has its mark, so look for the first frame's mark too.
    return bytes.size() >= 134 && bytes.substr(4, 2) == "\xE0\xA5" &&
           bytes.substr(132, 2) == "\xFA\xF1";
}

ImageSize aseprite_size(std::string_view bytes) {
    Fields header(bytes);
    header.take(8);
    return {header.word(), header.word()};
}

Result<Image> decode_aseprite(std::string_view bytes, int max_side) {
    const Diagnostic damaged{.message = "the Aseprite image is damaged or cut short"};
    std::optional<Document> document = read_document(bytes);
    if (!document) return damaged;

    std::ranges::sort(document->cels, {}, [](const Cel& cel) {
        return std::tuple(static_cast<int>(cel.layer) + cel.z_index, cel.z_index, cel.data.data());
    });
    Image image(document->width, document->height);
    for (const Cel& cel : document->cels) {
        if (cel.layer >= document->layers.size()) return damaged;
        if (!document->layers[cel.layer].visible) continue;
        if (cel.type != 0 && cel.type != 2) {
            return Diagnostic{.message = "the Aseprite image has a tile-map layer, which is not "
                                         "supported; export it as a PNG"};
        }
        if (!paint(cel, *document, max_side, image)) return damaged;
    }
    return image;
}

} // namespace ledge::detail
