#include "player/shared/markers.hpp"

#include "draw/pixels.hpp"
#include "player/shared/scalable.hpp"

#include <bit>

namespace ledge::player {
namespace {

constexpr int marker_side = 128;

Image cut_frame(const Image& sheet, int frame) {
    const int columns = std::max(sheet.width() / marker_side, 1);
    const int left = frame % columns * marker_side;
    const int top = frame / columns * marker_side;
    Image image(marker_side, marker_side);
    if (left + marker_side > sheet.width() || top + marker_side > sheet.height()) return image;
    for (int y = 0; y < marker_side; ++y) {
        for (int x = 0; x < marker_side; ++x) image.at(x, y) = sheet.at(left + x, top + y);
    }
    return image;
}

} // namespace

Quad Markers::quad(Marker marker, int later, const Box& box, double zoom, Pictures& pictures) {
    // A map whose objects come in endless sizes gets a few near ones.
    const bool crowded = made_.size() > 500;
    const auto side = [&](double length) {
        const int exact = detail::clamp_to_int(std::abs(length) * zoom + 0.5, 1, 2 * marker_side);
        return crowded ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(exact))) : exact;
    };
    const int frame = static_cast<int>(marker) + later;
    const Size size{side(box.w), side(box.h)};
    const auto [entry, added] = made_.try_emplace({frame, size.width, size.height});
    if (added) entry->second = pictures.add(resampled(cut_frame(*sheet_, frame), size));
    return picture_quad(entry->second, detail::box_of(*pictures[entry->second]), box);
}

} // namespace ledge::player
