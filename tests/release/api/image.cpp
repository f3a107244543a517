// The released interface of `image`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/image/image.hpp>

namespace ledge::released {

void check_image() {
    static_assert(std::copyable<Image>);
    static_assert(default_image_side == (16'384));
}

// Compiled and linked, but never run.
void call_image() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<Image>(Image());
    gives<Image>(Image(some<int>(), some<int>()));
    gives<Image>(Image(some<int>(), some<int>(), some<Color>()));
    gives<int>(some<const Image&>().width());
    gives<int>(some<const Image&>().height());
    gives<bool>(some<const Image&>().empty());
    gives<Color>(some<const Image&>().at(some<int>(), some<int>()));
    gives<Color&>(some<Image&>().at(some<int>(), some<int>()));
    gives<std::span<const Color>>(some<const Image&>().pixels());
    gives<std::span<Color>>(some<Image&>().pixels());
    some<Image&>().clear_where(some<Color>());
    gives<bool>(some<const Image&>() == some<const Image&>());
    gives<Result<Image>>(decode_image(some<std::string_view>()));
    gives<Result<Image>>(decode_image(some<std::string_view>(), some<int>()));
    gives<Result<std::string>>(encode_png(some<const Image&>()));
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
